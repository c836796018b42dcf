import { readBlock, withBlock, type Marks } from '../text/marked-block.js';
import type { Repository } from './repository.js';
import type { Changes } from './transaction/changes.js';

// What is private is listed in a marked block of git's own `info/exclude`, which is never committed.
// Names are paths from the project's root.

export function isHidden(changes: Changes, repository: Repository, name: string): boolean {
  return hiddenPatterns(changes, repository).includes(patternOf(repository, name));
}

/** Plans for the block to list these names and no others. */
export function setHidden(changes: Changes, repository: Repository, names: string[]): void {
  const patterns = names.map((name) => patternOf(repository, name));
  setPatterns(changes, repository, patterns);
}

/** Plans for the block to list these names as well. */
export function hideAlso(changes: Changes, repository: Repository, names: string[]): void {
  const added = names.map((name) => patternOf(repository, name));
  setPatterns(changes, repository, [...hiddenPatterns(changes, repository), ...added]);
}

function hiddenPatterns(changes: Changes, repository: Repository): string[] {
  const file = changes.admit(repository.excludeFile);
  return changes.read(file, (text) => readBlock(text, marksOf(repository)));
}

function setPatterns(changes: Changes, repository: Repository, patterns: string[]): void {
  const file = changes.admit(repository.excludeFile);
  const lines = [...new Set(patterns)].sort();
  changes.edit(file, (text) => withBlock(text, marksOf(repository), lines));
}

function marksOf({ label }: Repository): Marks {
  const mark = (edge: string): string => `# rrr-context-history:${edge} ${label}`.trimEnd();
  return [mark('start'), mark('end')];
}

const wildcards = /[\\*?[]/g;

function patternOf({ prefix }: Repository, name: string): string {
  return `/${prefix}${name}`.replace(wildcards, '\\$&');
}
