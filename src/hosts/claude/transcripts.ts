import { basename, join } from 'node:path';
import { findFiles, listFolder } from '../transcripts/list-folder.js';
import { parseObject, textOf } from '../transcripts/loose-json.js';
import { readLines } from '../transcripts/read-lines.js';
import type { Origin, TranscriptFormat } from '../transcripts/transcript.js';
import { claudeFolder } from './folders.js';
import { ClaudeReader } from './transcript-reader.js';

/** Claude Code cuts a longer name, and adds a hash. */
const longestSlug = 200;
const linesBeforeOrigin = 2000;
/** Lines that may be all that a file holds. */
const bookkeeping =
  /^(?:summary|file-history-snapshot|queue-operation|last-prompt|api-request.*|.*title|.*mode|agent-.*|cost-state|atis-latch)$/;

export const transcripts: TranscriptFormat = {
  keptDays: 30,

  // Other projects can have the same slug, so this only narrows the search.
  listFiles(folders) {
    const projects = join(claudeFolder(), 'projects');
    const slugs = folders.flatMap((folder) => [folder, folder.normalize('NFC')]).map(slugOf);
    return listFolder(projects)
      .filter(({ name }) => slugs.some((slug) => name.toLowerCase().startsWith(slug)))
      .flatMap(({ name }) => findFiles(join(projects, name), /\.jsonl$/));
  },

  readOrigin(path) {
    let verdict: 'empty' | 'unknown' = 'empty';
    let linesRead = 0;
    for (const bytes of readLines(path)) {
      const line = parseObject(bytes.toString());
      const origin = line && originOf(path, line);
      if (origin) return origin;
      if (bytes.length > 1 && !bookkeeping.test(textOf(line?.type))) verdict = 'unknown';
      linesRead += 1;
      if (linesRead > linesBeforeOrigin) break;
    }
    return verdict;
  },

  listSubagentFiles: (path) =>
    findFiles(join(path.replace(/\.jsonl$/, ''), 'subagents'), /^agent-.*\.jsonl$/, 2),

  idleLine:
    /^\{"type":"(?:api-request|file-history|call-started|last-prompt)|"isSidechain":\w+,"attachment":\{"type":"(?!queued_command)|"type":"progress","data":\{"type":"(?:bash|hook|mcp)_progress/,

  createReader: ({ folder }) => new ClaudeReader(folder),
};

function slugOf(folder: string): string {
  return folder
    .replace(/[^A-Za-z0-9]/g, '-')
    .slice(0, longestSlug)
    .toLowerCase();
}

/** The id is the file's name, because the lines that a fork copies may still carry the old one. */
function originOf(path: string, line: Record<string, unknown>): Origin | undefined {
  const folder = textOf(line.cwd);
  if (!folder) return undefined;
  const sessionId = basename(path, '.jsonl');
  // Releases before 2.1 kept a subagent's file beside its parent's.
  if (sessionId.startsWith('agent-'))
    return { sessionId, folder, parentId: textOf(line.sessionId) };
  return { sessionId, folder };
}
