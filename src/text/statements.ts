import { splitOutsideCodeSpans, unwrapCodeSpans } from './code-spans.js';
import { wording } from './wording.js';

/** A semicolon or line break, a Chinese full stop that no closing quote follows, or an English one. */
const statementEnd = /[；\n]|(?<=[。！？])(?![”’」』）)。！？])|(?<=[.!?]) +(?=\S)|; +/g;

const closingMarks = /[。.;；,， ]{1,9}$/;

/** A text's statements as written: split at sentence ends and at `；`. */
export function statements(markdown: string): string[] {
  return splitOutsideCodeSpans(markdown, statementEnd)
    .map((statement) => statement.trim())
    .filter(statementKey);
}

/** What two statements share when they are the same word for word. */
export function statementKey(statement: string): string {
  return wording(statement).replace(closingMarks, '');
}

/** The keys of a text's statements, in order. */
export function statementKeys(markdown: string): string[] {
  return statements(unwrapCodeSpans(markdown).replaceAll('`', '')).map(statementKey);
}

/**
 * Whether `whole` holds all of `part`'s statements, in a row. One sentence is no fact by itself: "It
 * did not help." means something else after each try.
 */
export function holdsWhole(whole: string, part: string): boolean {
  return holdsRun(statementKeys(whole), statementKeys(part));
}

export function holdsRun(keys: string[], run: string[]): boolean {
  return `\n${keys.join('\n')}\n`.includes(`\n${run.join('\n')}\n`);
}

/** What `longer` goes on to say after all of `start`, or nothing if it starts otherwise. */
export function restAfter(start: string, longer: string): string | undefined {
  const own = statements(longer);
  let end = 0;
  for (const [index, expected] of statements(start).entries()) {
    const statement = own[index];
    if (!statement || statementKey(statement) !== statementKey(expected)) return undefined;
    end = longer.indexOf(statement, end) + statement.length;
  }
  return longer.slice(end).replace(/^[；;\s]+/, '');
}

/** What goes between a text and the next one, in the punctuation of their language. */
export function jointBetween(before: string, after: string): string {
  if (/[。！？；]$/.test(before)) return '';
  if (/[.!?;]$/.test(before)) return ' ';
  return /[\u3400-\u9fff]/.test(before + after) ? '；' : '; ';
}

export function joinTexts(before: string, after: string): string {
  return before && after ? before + jointBetween(before, after) + after : before + after;
}
