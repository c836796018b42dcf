import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { Refusal } from '../errors.js';
import { realPath, relativePath } from '../store/real-path.js';
import { permit, type Reach } from './chain/permit.js';
import { withReader } from './chain/reader.js';

/** The real path behind a project's instruction file. A link is written through only where it would be loaded. */
export async function writableRuleFile(root: string, named: string): Promise<string> {
  const real = realPath(named);
  if (real === named) return real;
  const reach: Reach = {
    named,
    real,
    by: 'chain',
    entry: { path: named, scope: 'project', folder: root },
  };
  const verdict = (await withReader(root, (reader) => permit(reader, [reach])))(reach);
  const cause =
    'refused' in verdict
      ? verdict.refused
      : !/\.md$/i.test(real) && 'leads to a file that is not Markdown';
  if (cause)
    throw new Refusal(`${relativePath(root, named)} ${cause}. Replace the link with a real file.`);
  return real;
}

export function readForEditing(path: string, name: string): string {
  const bytes = readFileSync(path);
  if (!isUtf8(bytes) || bytes.includes(0))
    throw new Refusal(`${name} is not UTF-8 text. Save it as UTF-8 first.`);
  return bytes.toString();
}
