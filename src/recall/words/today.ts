/**
 * Today's date in Shanghai, which has kept to UTC+8 all year since 1991. Loading the time zone, as writing does, would
 * double the cost of a search.
 */
export function shanghaiToday(): string {
  return new Date(Date.now() + 8 * 3_600_000).toISOString().slice(0, 10);
}
