import { extname } from 'node:path';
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

const proseEndings = ['', '.md', '.mdx', '.markdown', '.txt'];
const commentOrImport = /<!--|(?<![\w`])@/;

export interface Content {
  /** Without front matter and comments, and within the limit. */
  text: string;
  bytes: number;
  imports: { target: string; line: number }[];
}

export async function readRuleFile(path: string, cache: ParseCache): Promise<Content> {
  const { text: whole, bytes } = readText(path, readLimit);
  // Other kinds of file can be imported, and an `@` in them is theirs.
  if (!proseEndings.includes(extname(path).toLowerCase())) {
    return { text: within(whole, bytes), bytes, imports: [] };
  }

  const start = frontMatterOf(whole).bodyStart;
  const body = whole.slice(start);
  const { comments, imports } = await parseIfNeeded(path, body, cache);
  const kept: string[] = [];
  let keptUpTo = 0;
  for (const [commentStart, commentEnd] of comments) {
    kept.push(body.slice(keptUpTo, commentStart));
    keptUpTo = commentEnd;
  }
  kept.push(body.slice(keptUpTo));
  return {
    text: within(kept.join('').replace(/^\s*\n/, ''), bytes),
    bytes,
    imports: imports.map(({ target, offset }) => ({
      target,
      line: 1 + countLineBreaks(whole.slice(0, start + offset)),
    })),
  };
}

/** Most files have nothing for the Markdown parser to find, which then need not be loaded. */
async function parseIfNeeded(path: string, body: string, cache: ParseCache): Promise<Body> {
  if (!commentOrImport.test(body)) return { comments: [], imports: [] };
  return cache.remember(`body ${path}`, shortHash(body), async () => {
    const { parseBody } = await import('./parse-body.js');
    return parseBody(body);
  });
}

export function readFrontMatter(path: string): string {
  return frontMatterOf(readText(path, fileLimit).text).fields;
}

function within(text: string, bytes: number): string {
  const trimmed = text.trimEnd();
  if (bytes <= readLimit && Buffer.byteLength(trimmed) <= fileLimit) return trimmed;
  return `${firstBytes(trimmed, fileLimit)}\n[truncated: a file may take 48 KB]`;
}
