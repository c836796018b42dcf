import { attempt } from '../../errors.js';
import { parseObject, textOf } from './loose-json.js';
import { readLines, type Stretch } from './read-lines.js';
import type { Happening, Origin, Timed, TranscriptFormat } from './transcript.js';

const lineStartBytes = 600;

/** What happened in one file, in order. The formats are internal, so a line that makes no sense is skipped. */
export function* readTranscript(
  format: TranscriptFormat,
  path: string,
  origin: Origin,
  stretch?: Stretch,
): Generator<Timed<Happening>> {
  const reader = format.createReader(origin);
  let at = 0;
  for (const bytes of readLines(path, stretch)) {
    if (format.idleLine.test(bytes.toString('latin1', 0, lineStartBytes))) continue;
    const line = parseObject(bytes.toString());
    const happenings = line && attempt(() => reader.read(line));
    if (!happenings?.length) continue;
    at = Date.parse(textOf(line?.timestamp)) || at;
    for (const happening of happenings) yield Object.assign(happening, { at });
  }
  for (const happening of reader.finish()) yield Object.assign(happening, { at });
}
