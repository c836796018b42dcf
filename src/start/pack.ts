import { openSync, readSync } from 'node:fs';

/**
 * The program's pieces lie end to end in one file, so that a project gains a few files and not hundreds. Their line
 * breaks are stored as NUL, which leaves git and editors nothing to convert.
 */
export interface Pack {
  /** A hash of the pieces, which is also in the file's name. */
  build: string;
  places: Record<string, [start: number, bytes: number]>;
}

export function packFile({ build }: Pack): string {
  return `program-${build}.pack`;
}

/** Returns a reader of pieces. The file stays open, so a running server keeps its own version through an upgrade. */
export function openPack(folder: string, pack: Pack): (name: string) => string {
  const descriptor = openSync(`${folder}/${packFile(pack)}`, 'r');
  return (name) => {
    const [start = 0, bytes = 0] = pack.places[name] ?? [];
    const buffer = Buffer.allocUnsafe(bytes);
    readSync(descriptor, buffer, 0, bytes, start);
    return buffer.toString().replaceAll('\0', '\n');
  };
}
