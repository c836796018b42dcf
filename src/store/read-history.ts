import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { isOldStructure } from '../history/complete.js';
import { formatVersion } from '../history/format.js';
import { outline, type Outline } from '../history/outline.js';
import { Refusal } from '../errors.js';
import type { HistoryFile } from './project.js';

const sizeLimit = 256 * 1024 * 1024;

/** The history's outline. A missing file reads as empty; one that cannot be read never does. */
export function readHistory(file: HistoryFile): Outline {
  const bytes = readBytes(file) ?? Buffer.alloc(0);
  assertText(bytes, file.name);
  return outline(bytes);
}

/** A file's bytes, or nothing if it is missing. */
export function readBytes({ path, name }: Pick<HistoryFile, 'path' | 'name'>): Buffer | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (!stats.isFile()) throw new Refusal(`${name} is not a regular file. Move it out of the way.`);
  if (stats.size > sizeLimit)
    throw new Refusal(
      `${name} is larger than the limit of 256 MB. Move its older part to another file.`,
    );
  return readFileSync(path);
}

export function assertText(bytes: Buffer, name: string): void {
  const start = bytes.subarray(0, 4096);
  const looksLikeUtf16 = start.subarray(0, 2).includes(0);
  if (!isUtf8(bytes) || looksLikeUtf16) {
    throw new Refusal(
      `${name} is not UTF-8 text. Convert it with \`rrr migrate --encoding NAME\`, where NAME is the encoding it was saved in, such as gbk or utf-16le.`,
    );
  }
  if (start.includes('\r') && !start.includes('\n')) {
    throw new Refusal(
      `${name} ends its lines with a bare CR. Save it with LF or CRLF line endings.`,
    );
  }
}

/** What is wrong with a history, each with its remedy. Reads pass these on as warnings; writes refuse. */
export function historyProblems(file: HistoryFile, history: Outline): string[] {
  return [
    file.twin &&
      'There are two different histories, in .Codex and in .codex. Join them with `rrr migrate`.',
    history.conflictLine &&
      `${file.fromHome}:${history.conflictLine} has git conflict markers. Mend them with \`rrr resolve\`.`,
    history.format > formatVersion &&
      `${file.fromHome} is in format ${history.format}, and this program knows format ${formatVersion}. Upgrade rrr-context-history.`,
    isOldStructure(history) &&
      `${file.fromHome} has no records section. Bring it into the format with \`rrr migrate\`.`,
  ].filter((problem) => typeof problem === 'string');
}
