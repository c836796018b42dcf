import { minuteAt } from '../history/clock.js';
import { count } from '../text/count.js';

export function timeOf(instant: number): string {
  const { date, time } = minuteAt(new Date(instant));
  return `${date} ${time}`;
}

/** `3 hours ago`. */
export function ageOf(instant: number): string {
  const minutes = Math.floor((Date.now() - instant) / 60_000);
  if (minutes < 1) return 'just now';
  if (minutes < 60) return `${count(minutes, 'minute')} ago`;
  const hours = Math.floor(minutes / 60);
  return `${hours < 48 ? count(hours, 'hour') : count(Math.floor(hours / 24), 'day')} ago`;
}
