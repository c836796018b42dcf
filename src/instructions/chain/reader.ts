import type { GitView } from './ask-git.js';
import { openParseCache, type ParseCache } from './parse-cache.js';

/** What the steps of one call share, so that nothing is parsed or asked twice. */
export interface Reader {
  root: string;
  cache: ParseCache;
  /** Never kept for a later call: a file can become private at any time. */
  gitViews: Map<string, GitView>;
}

export async function withReader<T>(
  root: string,
  work: (reader: Reader) => Promise<T>,
): Promise<T> {
  const cache = openParseCache(root);
  const result = await work({ root, cache, gitViews: new Map() });
  cache.save();
  return result;
}
