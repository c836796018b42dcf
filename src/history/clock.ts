/** The zone of every time in a history, whatever the machine's own. */
const timeZone = 'Asia/Shanghai';

/**
 * Shanghai has kept to UTC+8 all year since 1991. Loading the system's table of zones to learn this
 * would double the cost of a search.
 */
const utcOffsetMinutes = 8 * 60;

const offsetMs = utcOffsetMinutes * 60_000;

/** A minute in the history's zone. */
export interface Minute {
  /** `2026-03-08` */
  date: string;
  /** `14:05` */
  time: string;
}

/** The minute in which an instant falls. */
export function minuteAt(instant = new Date()): Minute {
  const shifted = new Date(instant.getTime() + offsetMs).toISOString();
  return { date: shifted.slice(0, 10), time: shifted.slice(11, 16) };
}

export function today(): string {
  return minuteAt().date;
}

/** When a minute starts, or without a time the day, in milliseconds since 1970. */
export function instantOf({ date, time = '00:00' }: { date: string; time?: string }): number {
  return Date.parse(`${date}T${time}Z`) - offsetMs;
}

export const zoneNote = `Times are in ${timeZone} (UTC+${utcOffsetMinutes / 60}).`;

/** Whether a text shows times that differ from this machine's clock, and does not say so. */
export function needsZoneNote(text: string): boolean {
  const hasTimes = /\d{4}-\d\d-\d\d \d\d:\d\d/.test(text);
  return (
    hasTimes && !text.includes(zoneNote) && new Date().getTimezoneOffset() !== -utcOffsetMinutes
  );
}
