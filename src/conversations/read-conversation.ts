import { attempt } from '../errors.js';
import type { Stretch } from '../hosts/transcripts/read-lines.js';
import { readTranscript } from '../hosts/transcripts/read-transcript.js';
import type { Happening, Timed } from '../hosts/transcripts/transcript.js';
import { Digester } from './digester.js';
import type { Transcript } from './find-transcripts.js';
import { readCommand } from './read-command.js';

export interface Reading {
  /** Also keep everything that the user and the agent said. */
  allSaid?: boolean;
  /** Of a very long file, read only the start and the end, as a hook must. */
  quick?: boolean;
}

const quickBytes = 24 * 1024 * 1024;
const deepestFork = 20;

/** Follows a conversation through what it was forked from, its own file and its subagents'. */
export function readConversation(
  transcript: Transcript,
  { allSaid = false, quick = false }: Reading = {},
): Digester {
  const digester = new Digester(transcript.origin.folder, allSaid);
  const tailBytes = quick ? quickBytes : undefined;
  for (const happening of happeningsOf(transcript, { tailBytes }, 0)) digester.take(happening);
  digester.finish();
  for (const happening of deedsOfSubagents(transcript, tailBytes)) {
    if (digester.hiddenSpans.some(([from, to]) => from < happening.at && happening.at <= to))
      continue;
    if (happening.kind === 'edit') digester.takeEdits(happening.paths, false);
    if (happening.kind === 'command') digester.takeEdits(readCommand(happening).files, false);
  }
  return digester;
}

function* happeningsOf(
  { format, path, origin, base }: Transcript,
  stretch: Stretch,
  depth: number,
): Generator<Timed<Happening>> {
  if (base && depth < deepestFork)
    yield* happeningsOf(base, { ...stretch, endByte: origin.base?.endByte }, depth + 1);
  yield* readTranscript(format, path, origin, stretch);
}

function* deedsOfSubagents(
  { format, path, origin, subagents }: Transcript,
  tailBytes: number | undefined,
): Generator<Timed<Happening>> {
  const files = [
    ...format.listSubagentFiles(path).map((file) => ({ path: file, origin })),
    ...subagents,
  ];
  for (const file of files) {
    const isDeed = ({ kind }: Happening): boolean => kind === 'edit' || kind === 'command';
    yield* (
      attempt(() =>
        readTranscript(format, file.path, file.origin, { tailBytes })
          .filter(isDeed)
          .map(withoutOutput)
          .toArray(),
      ) ?? []
    );
  }
  for (const subagent of subagents) yield* deedsOfSubagents(subagent, tailBytes);
}

function withoutOutput(happening: Timed<Happening>): Timed<Happening> {
  return happening.kind === 'command' ? { ...happening, output: '' } : happening;
}
