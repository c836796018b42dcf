import { join } from 'node:path';
import { findFiles } from '../transcripts/list-folder.js';
import { fieldsOf, parseObject, textOf, type Fields } from '../transcripts/loose-json.js';
import { readLines } from '../transcripts/read-lines.js';
import type { Origin, TranscriptFormat } from '../transcripts/transcript.js';
import { codexFolder } from './folders.js';
import { CodexReader } from './transcript-reader.js';

const rolloutName = /^rollout-.*\.jsonl(?:\.zst)?$/;

export const transcripts: TranscriptFormat = {
  // All projects share one tree of years, months and days.
  listFiles() {
    const paths = ['sessions', 'archived_sessions'].flatMap((name) =>
      findFiles(join(codexFolder(), name), rolloutName, 3),
    );
    // While a file is being compressed there are two, and the plain one holds.
    const all = new Set(paths);
    return paths.filter(
      (path) => !path.endsWith('.zst') || !all.has(path.slice(0, -'.zst'.length)),
    );
  },

  readOrigin(path) {
    const [first] = readLines(path);
    if (!first) return 'empty';
    const line = parseObject(first.toString());
    const meta = fieldsOf(line?.payload);
    const isKnown = line?.type === 'session_meta' && textOf(meta.id) && textOf(meta.cwd);
    return isKnown ? originOf(meta) : 'unknown';
  },

  listSubagentFiles: () => [],

  idleLine:
    /^\{"timestamp":"[^"]*",(?:"ordinal":\d+,)?"type":"(?:world_state|token_usage_record|\w+","payload":\{"type":"(?:reasoning|agent_reasoning|message|token_count|thread_settings_applied)")/,

  createReader: (origin) => new CodexReader(origin),
};

function originOf(meta: Fields): Origin {
  const origin: Origin = { sessionId: textOf(meta.id), folder: textOf(meta.cwd) };
  const { subagent } = fieldsOf(meta.source);
  if (subagent || meta.thread_source === 'subagent') {
    // A review's or a compaction's helper names no parent.
    const spawn = fieldsOf(fieldsOf(subagent).thread_spawn);
    origin.parentId = textOf(meta.parent_thread_id) || textOf(spawn.parent_thread_id);
  }
  const { thread_id: sessionId, end_byte_offset: endByte } = fieldsOf(meta.history_base);
  if (typeof sessionId === 'string' && typeof endByte === 'number')
    origin.base = { sessionId, endByte };
  return origin;
}
