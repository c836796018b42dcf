import type { HostName } from '../history/format.js';
import type { HostSettings } from './host-settings.js';
import type { TranscriptFormat } from './transcripts/transcript.js';

/** All that the rest of the program knows about an agent program. Each has a folder here, and a line in registry.ts. */
export interface Host {
  /** As a record's heading shows it. */
  name: HostName;
  /** The variable that gives a shell command its conversation's id. */
  sessionVariable: string;
  /** The variable that tells a hook where the host was started, if it has one. */
  launchFolderVariable?: string;
  /** Matches the name that it gives an MCP server. */
  clientName: RegExp;
  /** Whether an MCP call's metadata says that nothing may be written, for a host that calls writing tools even so. */
  isReadOnlyCall?(meta: Record<string, unknown>): boolean;
  /** The conversation or subagent that an MCP call comes from, for a host that says so in the metadata. */
  threadOf?(meta: Record<string, unknown>): string | undefined;
  /** Where it keeps this user's settings and conversations. */
  userFolder(): string;
  tools: HostTools;
  instructions: InstructionHabits;
  headless: HeadlessRun;
  /** Loaded on demand, so that a hook does not pay for the parsers of settings files. */
  loadSettings(): Promise<HostSettings>;
  loadTranscripts(): Promise<TranscriptFormat>;
}

export interface HostTools {
  /** The tools that hooks run for. */
  watched: string[];
  /** What a call of one of its tools does. */
  read(toolName: string, toolInput: Record<string, unknown>): ToolCall;
  /** Whether the host itself makes and removes entries in its working folder around every command, as a sandbox may. */
  stirsWorkingFolder: boolean;
  /** What it writes in a project for itself, which is no edit by the agent. */
  bookkeeping: string[];
  /** A file of its own that holds nothing but the project's guards. */
  guardsFile?: string;
}

/** Paths are as the model wrote them. */
export type ToolCall =
  | { kind: 'shell'; line: string; syntax: 'posix' | 'powershell' }
  | { kind: 'edit' | 'read'; paths: string[] };

/** The project's root, and the folder that the host was started in. */
export interface Start {
  root: string;
  cwd: string;
}

/** What a host does with instruction files when nobody helps it. */
export interface InstructionHabits {
  /** The names of a folder's file that is written for this host, in its order of preference. */
  ownNames: string[];
  /** Which of a folder's files it loads. */
  loads(folder: string, start: Start): string[];
  /** Whether it follows an import that leads to this file. */
  follows(path: string, start: Start): boolean;
  /** The patterns of files that its settings keep from loading. */
  exclusions?(root: string): string[];
  /** The name of a folder's personal file, which is for this host alone. */
  privateName?: string;
  /** The user's own file for all projects, which is for this host alone too. */
  userFile?(): string;
  /** The subfolder whose Markdown files it loads as a folder's rules. */
  rulesFolder?: string;
  memory?: MemoryHabits;
  /** How much of an instruction file it reads. */
  byteLimit?: number;
  /** The length that its makers advise staying under. */
  advisedLines?: number;
}

/** The notes that a host keeps by itself, each kind in a folder of Markdown files. */
export interface MemoryHabits {
  /** The one file of such a folder that it loads, and how much of it. */
  index: { name: string; lines: number; bytes: number };
  /** Where it keeps its notes on a project, unless that is switched off. The folder may not exist. */
  autoFolder(root: string): Promise<string | undefined>;
  /** The folders that hold a folder for each role of subagent. `user` is absolute, the others are from the root. */
  roleFolders(): { user: string; committed: string; local: string };
}

/** How to have the host's program, which is named like its key, answer a question on standard input. */
export interface HeadlessRun {
  /** For a run that loads no rules and is not saved. It may read files in so many turns, or with 0 has no tools. */
  args(turnLimit: number): string[] | Promise<string[]>;
  /** Variables that such a run needs. */
  env?: Record<string, string>;
  /** What one line of its JSON output says. */
  read(line: object): { answer?: string; error?: string; isTurn?: boolean };
}
