import { existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { realPath } from '../../store/real-path.js';
import { permit, type Reach } from './permit.js';
import { readRuleFile } from './read-rule-file.js';
import { whyUnreadable } from '../../store/read-text.js';
import type { Reader } from './reader.js';
import { nameOf, type Candidate, type Loaded, type RuleFile, type Skipped } from './rule-file.js';
import type { ChainEntry } from './slots.js';

type Attempt = Omit<Reach, 'real'> & { importer?: RuleFile; target?: string; line?: number };

const depthLimit = 5;
const countLimit = 500;
/** Tells a path from `@scope/package` and `@someone`. */
const looksLikePath = /^(?:\.{1,2}|~)[/\\]|\.(?:mdx?|markdown|txt|rst|json|ya?ml|toml)$/i;

/** Loads files, each once and followed by what it imports. `leaveOut` drops a file, unread, with its imports. */
export async function loadFiles(
  reader: Reader,
  entries: ChainEntry[],
  leaveOut?: (candidate: Candidate) => boolean,
): Promise<Loaded> {
  const { root, cache } = reader;
  const files = new Map<string, RuleFile>();
  const skipped: Skipped[] = [];
  const skip = (
    kind: Skipped['kind'],
    { named, importer, target, line }: Attempt,
    cause: string,
  ): void => {
    const message = target ? `imports @${target}, which ${cause}.` : `${cause}.`;
    skipped.push({ kind, path: importer?.name ?? nameOf(root, named), line, message });
  };
  const locate = (attempt: Attempt): (Attempt & Reach)[] => {
    const { named, target } = attempt;
    try {
      if (!target || (existsSync(named) && statSync(named).isFile()))
        return [{ ...attempt, real: realPath(named) }];
      if (looksLikePath.test(target) && !leaveOut?.({ ...attempt, real: named }))
        skip('broken-import', attempt, 'names no file');
    } catch (error) {
      skip('unreadable', attempt, whyUnreadable(error));
    }
    return [];
  };

  let attempts = entries.map((entry): Attempt => ({
    named: entry.path,
    entry,
    by: entry.folder ? 'chain' : 'user',
  }));
  // Level by level, so that git is asked once for each.
  for (let depth = 0; attempts.length > 0; depth++) {
    const reaches = attempts
      .flatMap(locate)
      .filter((reach) => !files.has(reach.real) && !leaveOut?.(reach));
    const judge = await permit(reader, reaches);
    attempts = [];
    for (const reach of reaches) {
      const { named, real, entry, importer } = reach;
      if (files.has(real)) continue;
      const verdict = judge(reach);
      if ('refused' in verdict) skip('refused', reach, verdict.refused);
      else if (depth > depthLimit)
        skip('broken-import', reach, `is more than ${depthLimit} imports deep`);
      else if (files.size >= countLimit)
        skip('refused', reach, `is past the limit of ${countLimit} files`);
      else {
        try {
          const name = nameOf(root, importer ? real : named);
          const file = { ...(await readRuleFile(real, cache)), name, named, real, entry, importer };
          files.set(real, file);
          attempts.push(...importsOf(file, verdict.isUsers ? 'user' : 'project'));
        } catch (error) {
          skip('unreadable', reach, whyUnreadable(error));
        }
      }
    }
  }
  return { files: inReadingOrder([...files.values()]), skipped };
}

function importsOf(importer: RuleFile, by: Reach['by']): Attempt[] {
  // On Windows, merely looking for `//host/file` would log the user on to that host.
  const local = importer.imports.filter(({ target }) => !/^[/\\]{2}/.test(target));
  return local.slice(0, countLimit).map(({ target, line }) => {
    const path = target.replaceAll('\\', '/');
    const named = path.startsWith('~/')
      ? join(homedir(), path.slice(2))
      : resolve(dirname(importer.real), path);
    return { named, by, entry: importer.entry, importer, target, line };
  });
}

function inReadingOrder(files: RuleFile[], importer?: RuleFile): RuleFile[] {
  return files
    .filter((file) => file.importer === importer)
    .flatMap((file) => [file, ...inReadingOrder(files, file)]);
}
