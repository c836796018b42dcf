import type { Dialect } from '../../shell/syntax.js';

/** How a host's saved conversations are found and read. */
export interface TranscriptFormat {
  /** The files that may hold conversations started in or under these folders. */
  listFiles(folders: string[]): string[];
  /** Reads only the file's start. `empty` is a file in which nothing has been said yet. */
  readOrigin(path: string): Origin | 'empty' | 'unknown';
  /** The files of a conversation's subagents that `listFiles` leaves out. */
  listSubagentFiles(path: string): string[];
  /** Matches the start of a line that tells nothing, so that it need not be parsed. */
  idleLine: RegExp;
  createReader(origin: Origin): LineReader;
  /** After how many days the host deletes a conversation, if it does. */
  keptDays?: number;
}

/** What a transcript says of itself at its start. It never changes as the file grows. */
export interface Origin {
  sessionId: string;
  folder: string;
  /** For a subagent, the conversation that started it. */
  parentId?: string;
  /** For a fork that does not copy, where its earlier part lies. */
  base?: { sessionId: string; endByte: number };
}

/** Reads one file's lines in order. A line may have any shape: one that makes `read` throw is skipped. */
export interface LineReader {
  read(line: object): Happening[];
  /** What was still under way at the file's end. */
  finish(): Happening[];
}

/** Something that happened in a conversation, in the same words for every host. */
export type Happening =
  | Prompt
  | Answer
  | CommandRun
  | OwnToolCall
  | Ending
  | { kind: 'call' }
  | { kind: 'edit'; paths: string[] }
  | { kind: 'place'; folder: string; branch?: string }
  | { kind: 'plan'; text: string }
  | { kind: 'todos'; todos: Todo[] }
  | { kind: 'todo'; id: string; text?: string; status?: string }
  | { kind: 'summary'; text: string }
  | { kind: 'unknown' };

/** `at` is in milliseconds, and 0 before the first line that has a time. */
export type Timed<T> = T & { at: number };

/** The user's own words. */
export interface Prompt {
  kind: 'prompt';
  text: string;
  /** An `aside` was said within a turn: while the agent worked, or in answer to its question. */
  manner: 'typed' | 'command' | 'aside';
  /** The same in every fork that copies the prompt. */
  id?: string;
}

export interface Answer {
  kind: 'answer';
  text: string;
  /** False where the host says that the turn goes on. */
  mayBeFinal: boolean;
}

export interface CommandRun {
  kind: 'command';
  line: string;
  folder: string;
  dialect: Dialect;
  outcome: 'passed' | 'failed' | 'unfinished';
  output: string;
  startedAt?: number;
}

/** A call of one of this program's MCP tools that succeeded. */
export interface OwnToolCall {
  kind: 'own-tool';
  tool: string;
  input: Record<string, unknown>;
  output: string;
}

export interface Ending {
  kind: 'ending';
  how: 'finished' | 'interrupted' | 'error' | 'limit';
  message?: string;
}

export interface Todo {
  text: string;
  /** `pending`, `in_progress` or `completed`, in both hosts. */
  status: string;
}
