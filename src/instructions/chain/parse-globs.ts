import picomatch from 'picomatch';
import { parseDocument } from 'yaml';

export interface Glob {
  text: string;
  /** The source of a regular expression, so that a hook can match without loading a library. */
  pattern: string;
  /** What every matching path starts with, so that most patterns need not even be compiled. */
  start: string;
}

/** The `paths:` or `globs:` of a rule file's front matter. */
export function parseGlobs(frontMatter: string): Glob[] {
  if (/^alwaysApply *: *true\b/m.test(frontMatter)) return [];
  const fields = frontMatter.matchAll(/^(?:paths|globs) *[:：](.*(?:\n(?![\w"']).*)*)/gm);
  return [...fields]
    .flatMap(([, value = '']) => yamlValues(value) ?? typedValues(value))
    .flatMap(splitAtCommas)
    .filter((text) => !/^(?:!|~|null)?$/.test(text))
    .map((text) => ({ text, ...compile(text.replace(/^!/, '')) }));
}

function yamlValues(value: string): string[] | undefined {
  // Unquoted, YAML takes these for an alias, a mapping or a tag.
  if (/(?:^\s*(?:- +|\[ *)?|, *)[*{!]|^\s*\[[^"']*\{/m.test(value)) return undefined;
  const document = parseDocument(`paths: ${value}`, { schema: 'failsafe' });
  if (document.errors.length > 0) return undefined;
  const values = [(document.toJS() as { paths: unknown }).paths].flat();
  return values.every((item) => typeof item === 'string') ? values : undefined;
}

/** Globs as people type them, which is often not valid YAML. */
function typedValues(value: string): string[] {
  return value
    .replace(/(?:^|\s)#.*/g, '')
    .replace(/^\s*\[([^]*)\]\s*$/, '$1')
    .replace(/^\s*- +|["']/gm, '')
    .split('\n');
}

function splitAtCommas(list: string): string[] {
  return list.split(/[,，、\n](?![^{]*\})/).map((glob) => glob.trim());
}

/** As in .gitignore, a pattern without a slash matches at any depth, and a folder stands for what it holds. */
function compile(glob: string): Omit<Glob, 'text'> {
  const trimmed = glob.replace(/\/+$/, '');
  const anchored = trimmed.includes('/') ? trimmed.replace(/^\.?\//, '') : `**/${trimmed || '*'}`;
  // Round brackets are common in folder names, as in `app/(shop)`.
  const literal = anchored.replace(/(?<=^|\/)\(([^|/()]*)\)/g, '\\($1\\)');
  const pattern = [literal, `${literal}/**`]
    .map((each) => picomatch.makeRe(each, { dot: true }).source)
    .join('|');
  return { pattern, start: /^(?:[\w.-]+\/)*/.exec(anchored)?.[0] ?? '' };
}
