import { openSync, readSync } from 'node:fs';

/**
 * The program's pieces lie end to end in one file, so that a project gains a few files and not hundreds. Their line
 * breaks are stored as NUL, which leaves git and editors nothing to convert.
 */
export interface Pack {
  /** A hash of the pieces, which is also in the file's name. */
  build: string;
  /** Where the script that holds each piece lies. */
  places: Record<string, Place>;
}

export type Place = [start: number, bytes: number];

export function packFile({ build }: Pack): string {
  return `program-${build}.pack`;
}

/** Returns a reader of scripts. The file stays open, so a running server keeps its own version through an upgrade. */
export function openPack(folder: string, pack: Pack): (place: Place) => string {
  const descriptor = openSync(`${folder}/${packFile(pack)}`, 'r');
  return ([start, bytes]) => {
    const buffer = Buffer.allocUnsafe(bytes);
    readSync(descriptor, buffer, 0, bytes, start);
    return buffer.toString().replaceAll('\0', '\n');
  };
}
