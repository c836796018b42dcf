import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packFile, type Pack } from '../src/start/pack.js';

export function writePack(folder: string, pieces: Map<string, string>): Pack {
  const places: Pack['places'] = {};
  // A NUL near the start is what makes git treat a file as binary.
  let text = '\0';
  let start = text.length;
  for (const [name, code] of pieces) {
    if (/[\0\r]/.test(code)) throw new Error(`${name} holds a NUL or a CR, which a pack cannot store.`);
    const bytes = Buffer.byteLength(code);
    places[name] = [start, bytes];
    start += bytes;
    text += code.replaceAll('\n', '\0');
  }
  const pack = { build: createHash('sha256').update(text).digest('hex').slice(0, 16), places };
  writeFileSync(join(folder, packFile(pack)), text);
  return pack;
}
