import { existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { isInside, realPath, relativePath } from '../../store/real-path.js';
import { permit, type Reach } from './permit.js';
import { readRuleFile, type Content } from './read-rule-file.js';
import { whyUnreadable } from './read-text.js';
import type { Reader } from './reader.js';
import type { Entry } from './slots.js';

export interface RuleFile extends Content {
  /** As printed: from the root, or from `~`. */
  name: string;
  real: string;
  /** Where the chain started that led here. */
  entry: Entry;
  importer?: RuleFile;
}

export interface Skipped {
  kind: 'broken-import' | 'refused' | 'unreadable';
  path: string;
  line?: number;
  message: string;
}

export interface Loaded {
  files: RuleFile[];
  skipped: Skipped[];
}

interface Options {
  /** Drops a file together with its imports. */
  leaveOut?: (file: RuleFile) => boolean;
  /** Follows no imports. */
  alone?: boolean;
}

type Attempt = Omit<Reach, 'real'> & { importer?: RuleFile; target?: string; line?: number };

const depthLimit = 5;
const countLimit = 500;
/** Tells a path from `@scope/package` and `@someone`. */
const looksLikePath = /^(?:\.{1,2}|~)[/\\]|\.(?:mdx?|markdown|txt|rst|json|ya?ml|toml)$/i;

/** Loads files, each once and followed by what it imports. */
export async function loadFiles(reader: Reader, entries: Entry[], { leaveOut, alone }: Options = {}): Promise<Loaded> {
  const { root, cache } = reader;
  const files = new Map<string, RuleFile>();
  const skipped: Skipped[] = [];
  const skip = (kind: Skipped['kind'], { named, importer, target, line }: Attempt, cause: string): void => {
    const message = target ? `imports @${target}, which ${cause}.` : `${cause}.`;
    skipped.push({ kind, path: importer?.name ?? nameOf(root, named), line, message });
  };
  const locate = (attempt: Attempt): (Attempt & Reach)[] => {
    const { named, target } = attempt;
    try {
      if (!target || (existsSync(named) && statSync(named).isFile())) return [{ ...attempt, real: realPath(named) }];
      if (looksLikePath.test(target)) skip('broken-import', attempt, 'names no file');
    } catch (error) {
      skip('unreadable', attempt, whyUnreadable(error));
    }
    return [];
  };

  let attempts = entries.map((entry): Attempt => ({ named: entry.path, entry, by: entry.folder ? 'chain' : 'user' }));
  // Level by level, so that git is asked once for each.
  for (let depth = 0; attempts.length > 0; depth++) {
    const reaches = attempts.flatMap(locate);
    const judge = await permit(reader, reaches);
    attempts = [];
    for (const reach of reaches) {
      const { real, entry, importer } = reach;
      if (files.has(real)) continue;
      const verdict = judge(reach);
      if ('refused' in verdict) skip('refused', reach, verdict.refused);
      else if (depth > depthLimit) skip('broken-import', reach, `is more than ${depthLimit} imports deep`);
      else if (files.size >= countLimit) skip('refused', reach, `is past the limit of ${countLimit} files`);
      else {
        try {
          const name = nameOf(root, importer ? real : reach.named);
          const file = { ...(await readRuleFile(real, cache)), name, real, entry, importer };
          if (leaveOut?.(file)) continue;
          files.set(real, file);
          if (!alone) attempts.push(...importsOf(file, verdict.isUsers ? 'user' : 'project'));
        } catch (error) {
          skip('unreadable', reach, whyUnreadable(error));
        }
      }
    }
  }
  return { files: inReadingOrder([...files.values()]), skipped };
}

export function nameOf(root: string, path: string): string {
  if (isInside(root, path)) return relativePath(root, path);
  const home = [homedir(), realPath(homedir())].find((folder) => isInside(folder, path));
  return home ? `~/${relativePath(home, path)}` : path;
}

function importsOf(importer: RuleFile, by: Reach['by']): Attempt[] {
  // On Windows, merely looking for `//host/file` would log the user on to that host.
  const local = importer.imports.filter(({ target }) => !/^[/\\]{2}/.test(target));
  return local.slice(0, countLimit).map(({ target, line }) => {
    const named = /^~[/\\]/.test(target) ? join(homedir(), target.slice(2)) : resolve(dirname(importer.real), target);
    return { named, by, entry: importer.entry, importer, target, line };
  });
}

function inReadingOrder(files: RuleFile[], importer?: RuleFile): RuleFile[] {
  return files.filter((file) => file.importer === importer).flatMap((file) => [file, ...inReadingOrder(files, file)]);
}

export function describeSkipped({ path, line, message }: Omit<Skipped, 'kind'>): string {
  return `${path}${line ? `:${line}` : ''} ${message}`;
}
