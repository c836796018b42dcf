import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { openHistory } from '../../src/index.js';
import { createProject, historyName, type TestProject } from '../support/project.js';
import { sampleHistory } from '../support/sample.js';

export type Kind = 'private' | 'committed';
export const kinds: Kind[] = ['private', 'committed'];

/** A clone with one commit. A committed history is in it; a private one comes with the first archive. */
export function cloneWith(kind: Kind) {
  const files = { 'a.txt': 'a\n', ...(kind === 'committed' && { [historyName]: sampleHistory }) };
  const project = createProject({ files });
  project.git('add', '--all');
  project.git('commit', '--quiet', '--message=first');
  return project;
}

/** A record whose every text holds its topic. */
export function about(topic: string, more = {}) {
  return {
    topic,
    keywords: [topic],
    problem: `The problem of ${topic}`,
    conclusion: `The conclusion of ${topic}`,
    verified: 'The tests pass',
    host: 'codex' as const,
    ...more,
  };
}

/** Another checkout in the same sandbox. */
export function checkoutAt({ sandbox, env }: TestProject, name: string) {
  const root = join(sandbox, name);
  const path = join(root, historyName);
  return {
    root,
    path,
    history: openHistory(root),
    read: () => (existsSync(path) ? readFileSync(path, 'utf8') : ''),
    git: (...args: string[]) =>
      execFileSync('git', args, { cwd: root, env, encoding: 'utf8', stdio: 'pipe' }),
  };
}

export function addWorktree(project: TestProject, name: string) {
  project.git('worktree', 'add', '--quiet', '-b', name, join(project.sandbox, name));
  return checkoutAt(project, name);
}

/** The files under a folder that hold a text, in UTF-8 or UTF-16. */
export function filesHolding(folder: string, text: string) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => {
    const path = join(folder, name);
    const bytes = statSync(path).isFile() ? readFileSync(path) : Buffer.alloc(0);
    return bytes.includes(text) || bytes.includes(text, 0, 'utf16le');
  });
}
