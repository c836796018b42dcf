import { homedir } from 'node:os';
import { isInside, realPath, relativePath } from '../../store/real-path.js';
import type { Content } from './read-rule-file.js';
import type { ChainEntry } from './slots.js';

/** A file that the chain has come to, before it is read. */
export interface Candidate {
  /** Absolute, before links are followed. */
  named: string;
  real: string;
  /** Where the chain started that led here. */
  entry: ChainEntry;
  importer?: RuleFile;
}

export interface RuleFile extends Candidate, Content {
  /** As printed: from the root, or from `~`. */
  name: string;
}

export interface Skipped {
  kind: 'broken-import' | 'refused' | 'unreadable';
  path: string;
  line?: number;
  /** The rest of a sentence that starts with the path. */
  message: string;
}

export interface Loaded {
  files: RuleFile[];
  skipped: Skipped[];
}

export function nameOf(root: string, path: string): string {
  if (isInside(root, path)) return relativePath(root, path);
  const home = [homedir(), realPath(homedir())].find((folder) => isInside(folder, path));
  return home ? `~/${relativePath(home, path)}` : path;
}

export function describeFault({ path, line, message }: Omit<Skipped, 'kind'>): string {
  return `${path}${line ? `:${line}` : ''} ${message}`;
}
