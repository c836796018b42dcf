import { getTimezoneOffset } from 'date-fns-tz/getTimezoneOffset';

/**
 * The date and minute in Shanghai. The instant is shifted and then read as UTC, because formatting through the
 * machine's own zone is an hour off during that zone's daylight-saving gap.
 */
export function shanghaiTime(now = new Date()): { date: string; time: string } {
  const shifted = new Date(now.getTime() + getTimezoneOffset('Asia/Shanghai', now)).toISOString();
  return { date: shifted.slice(0, 10), time: shifted.slice(11, 16) };
}
