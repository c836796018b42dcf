import type { Ending, Todo } from '../hosts/transcripts/transcript.js';

export interface Said {
  by: 'user' | 'agent';
  text: string;
  at: number;
  /** The prompt of its turn. */
  prompt?: string;
}

export interface Check {
  line: string;
  outcome: 'passed' | 'failed' | 'unfinished';
  /** Only for one that failed. */
  failingLines: string[];
  /** Whether files were edited after it ran. */
  isStale: boolean;
}

/** What matters of a conversation, in bounded size. It holds nothing of a phase that was not to be recorded. */
export interface Digest {
  /** A short hash for each prompt, the same in every fork that copies it. */
  prompts: string[];
  /** Those of them that led to work since the last archive. */
  work: string[];
  hasCalls: boolean;
  firstRequest?: string;
  /** The latest, oldest first. */
  requests: string[];
  instructions: string[];
  /** The agent's latest words, oldest first. */
  answers: string[];
  /** Whether the user has spoken since the last of those. */
  isUnanswered: boolean;
  /** Missing if the last turn has no end. */
  ending?: Omit<Ending, 'kind'>;
  plan?: string;
  todos: Map<string, Todo>;
  /** Absolute paths, the last edited last. */
  files: Set<string>;
  commits: string[];
  /** The last run of each test or build command, oldest first. */
  checks: Map<string, Check>;
  summary?: string;
  branch?: string;
  folder: string;
  lastAt: number;
  archivedAt: number;
  /** The records that it wrote. */
  recordIds: string[];
}

export function emptyDigest(folder: string): Digest {
  return {
    prompts: [],
    work: [],
    hasCalls: false,
    requests: [],
    instructions: [],
    answers: [],
    isUnanswered: false,
    todos: new Map(),
    files: new Set(),
    commits: [],
    checks: new Map(),
    folder,
    lastAt: 0,
    archivedAt: 0,
    recordIds: [],
  };
}

/** What a list needs of a conversation. It is kept until the file changes. */
export interface Summary extends Pick<
  Digest,
  'prompts' | 'work' | 'hasCalls' | 'branch' | 'lastAt' | 'archivedAt' | 'recordIds'
> {
  stamp: string;
  files: number;
  /** Without secrets. A hook has no time for that, and leaves it out. */
  firstRequest?: string;
}

/** A single question with no tool call is none. */
export function isConversation({
  hasCalls,
  prompts,
}: Pick<Digest, 'hasCalls' | 'prompts'>): boolean {
  return prompts.length > (hasCalls ? 0 : 1);
}
