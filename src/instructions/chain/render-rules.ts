import { firstBytes } from '../../text/cut.js';
import { frame } from '../../text/injected.js';
import { oneLine } from '../../text/one-line.js';
import type { RuleFile } from './rule-file.js';

/** A file as a model is shown it. */
export interface Passage {
  name: string;
  /** Why it applies. */
  origin: string;
  text: string;
}

export const chainLimit = 192 * 1024;

export function frameRules(body: string): string {
  return frame('project-instructions', body);
}

export function passageOf({ name, text, entry, importer }: RuleFile): Passage {
  return { name, text, origin: importer ? `imported by ${importer.name}` : entry.scope };
}

export function describePassage({ name, origin, text }: Passage): string {
  return `[${oneLine(`${name}, ${origin}`)}]\n${text}`;
}

/** The files with their texts cut to the limit for the whole chain. */
export function withinChainLimit(files: RuleFile[]): RuleFile[] {
  let room = chainLimit;
  return files.map((file) => {
    const start = room;
    room -= Buffer.byteLength(file.text);
    if (room >= 0 || !file.text) return file;
    return {
      ...file,
      text: `${firstBytes(file.text, start)}\n[truncated: all files may take 192 KB]`.trimStart(),
    };
  });
}
