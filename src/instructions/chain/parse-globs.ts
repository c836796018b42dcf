import picomatch from 'picomatch';
import { parseDocument } from 'yaml';

export interface Glob {
  text: string;
  /** The source of a regular expression, so that a hook can match without loading a library. */
  pattern: string;
  /** What every matching path starts with, so that most patterns need not even be compiled. */
  start: string;
}

/** The field's value, with the lines after it that open no other field. */
const globsField = /^(?:paths|globs) *[:：](.*(?:\n(?![\w"']).*)*)/gm;
const alwaysApplies = /^alwaysApply *: *true\b/m;
const emptyValues = ['', '!', '~', 'null'];
/** Unquoted, a glob that starts with `*`, `{` or `!` is an alias, a mapping or a tag to YAML. */
const misreadAsYaml = /(?:^\s*(?:- +|\[ *)?|, *)[*{!]|^\s*\[[^"']*\{/m;
const comment = /(?:^|\s)#.*/g;
const inSquareBrackets = /^\s*\[([^]*)\]\s*$/;
const bulletOrQuote = /^\s*- +|["']/gm;
const separatorOutsideBraces = /[,，、\n](?![^{]*\})/;
/** Round brackets are common in folder names, as in `app/(shop)`, and mean nothing special there. */
const bracketedFolder = /(?<=^|\/)\(([^|/()]*)\)/g;
const leadingFolders = /^(?:[\w.-]+\/)*/;

/** The `paths:` or `globs:` of a rule file's front matter. */
export function parseGlobs(frontMatter: string): Glob[] {
  if (alwaysApplies.test(frontMatter)) return [];
  const fields = frontMatter.matchAll(globsField);
  return [...fields]
    .flatMap(([, value = '']) => yamlValues(value) ?? typedValues(value))
    .flatMap(splitAtCommas)
    .filter((text) => !emptyValues.includes(text))
    .map((text) => ({ text, ...compile(text.replace(/^!/, '')) }));
}

function yamlValues(value: string): string[] | undefined {
  if (misreadAsYaml.test(value)) return undefined;
  const document = parseDocument(`paths: ${value}`, { schema: 'failsafe' });
  if (document.errors.length > 0) return undefined;
  const values = [(document.toJS() as { paths: unknown }).paths].flat();
  return values.every((item) => typeof item === 'string') ? values : undefined;
}

/** Globs as people type them, which is often not valid YAML. */
function typedValues(value: string): string[] {
  return value
    .replace(comment, '')
    .replace(inSquareBrackets, '$1')
    .replace(bulletOrQuote, '')
    .split('\n');
}

function splitAtCommas(list: string): string[] {
  return list.split(separatorOutsideBraces).map((glob) => glob.trim());
}

/** As in .gitignore, a pattern without a slash matches at any depth, and a folder stands for what it holds. */
function compile(glob: string): Omit<Glob, 'text'> {
  const trimmed = glob.replace(/\/+$/, '');
  const anchored = trimmed.includes('/') ? trimmed.replace(/^\.?\//, '') : `**/${trimmed || '*'}`;
  const literal = anchored.replace(bracketedFolder, '\\($1\\)');
  const pattern = [literal, `${literal}/**`]
    .map((each) => picomatch.makeRe(each, { dot: true }).source)
    .join('|');
  return { pattern, start: leadingFolders.exec(anchored)?.[0] ?? '' };
}
