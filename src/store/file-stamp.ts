import { statSync } from 'node:fs';

/** Changes whenever the file does, even by an edit of the same size with its time put back. Empty if it is missing. */
export function fileStamp(path: string): string {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats ? [stats.size, stats.mtimeNs, stats.ctimeNs, stats.ino].join('-') : '';
}
