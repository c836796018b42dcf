import { frontMatterOf } from '../../text/front-matter.js';
import { firstBytes } from '../../text/cut.js';
import { countLineBreaks } from '../../text/lines.js';
import { shortHash } from '../../text/short-hash.js';
import type { Body } from './parse-body.js';
import type { ParseCache } from './parse-cache.js';
import { readText } from '../../store/read-text.js';

export const fileLimit = 48 * 1024;
/** Leaves room for the front matter and comments, which do not count. */
export const readLimit = 4 * fileLimit;

export interface Content {
  /** Without front matter and comments, and within the limit. */
  text: string;
  bytes: number;
  imports: { target: string; line: number }[];
}

export async function readRuleFile(path: string, cache: ParseCache): Promise<Content> {
  const { text: whole, bytes } = readText(path, readLimit);
  // Other kinds of file can be imported, and an `@` in them is theirs.
  if (/\.(?!md$|mdx$|markdown$|txt$)\w+$/i.test(path))
    return { text: within(whole, bytes), bytes, imports: [] };

  const start = frontMatterOf(whole).bodyStart;
  const body = whole.slice(start);
  const { comments, imports }: Body =
    body.includes('<!--') || (body.includes('@') && /(?<![\w`])@/.test(body))
      ? await cache.remember(`body ${path}`, shortHash(body), async () =>
          (await import('./parse-body.js')).parseBody(body),
        )
      : { comments: [], imports: [] };
  const kept = [...comments, [body.length]].map(([end], index) =>
    body.slice(comments[index - 1]?.[1] ?? 0, end),
  );
  return {
    text: within(kept.join('').replace(/^\s*\n/, ''), bytes),
    bytes,
    imports: imports.map(({ target, offset }) => ({
      target,
      line: 1 + countLineBreaks(whole.slice(0, start + offset)),
    })),
  };
}

export function readFrontMatter(path: string): string {
  return frontMatterOf(readText(path, fileLimit).text).fields;
}

function within(text: string, bytes: number): string {
  const trimmed = text.trimEnd();
  if (bytes <= readLimit && Buffer.byteLength(trimmed) <= fileLimit) return trimmed;
  return `${firstBytes(trimmed, fileLimit)}\n[truncated: a file may take 48 KB]`;
}
