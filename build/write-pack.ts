import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packFile, type Pack } from '../src/start/pack.js';

/** Writes each group of pieces as one script, whose value is a function for each piece, by name. */
export function writePack(folder: string, pieces: Map<string, string>, groups: string[][]): Pack {
  const places: Pack['places'] = {};
  // A NUL near the start is what makes git treat a file as binary.
  let text = '\0';
  let start = text.length;
  for (const names of groups) {
    const functions = names.map(
      (name) =>
        `"${name}":(function(module,require,__dirname,RRR_VERSION){${pieces.get(name) ?? ''}})`,
    );
    const script = `({${functions.join()}})`;
    if (/[\0\r]/.test(script))
      throw new Error(`${names.join()} holds a NUL or a CR, which a pack cannot store.`);
    const bytes = Buffer.byteLength(script);
    for (const name of names) places[name] = [start, bytes];
    start += bytes;
    text += script.replaceAll('\n', '\0');
  }
  const pack = { build: createHash('sha256').update(text).digest('hex').slice(0, 16), places };
  writeFileSync(join(folder, packFile(pack)), text);
  return pack;
}
