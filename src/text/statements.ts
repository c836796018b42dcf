import { splitOutsideCodeSpans } from './code-spans.js';
import { normalise } from './normalise.js';

/** A semicolon or line break, a Chinese full stop that no closing quote follows, or an English one. */
const statementEnd = /[；\n]|(?<=[。！？])(?![”’」』）)。！？])|(?<=[.!?]) +(?=\S)|; +/g;

/** A text's statements as written: split at sentence ends and at `；`. */
export function statements(markdown: string): string[] {
  return splitOutsideCodeSpans(markdown, statementEnd)
    .map((statement) => statement.trim())
    .filter(statementKey);
}

/** What two statements share when they are the same word for word. */
export function statementKey(statement: string): string {
  return normalise(statement).replace(/[。.!?;, ]{1,9}$/, '');
}

/**
 * The statements of `added` that `known` does not make. A statement's leading clauses count as made, but no other
 * part of it does: 使用 Redis is not said by 不再使用 Redis.
 */
export function newStatements(added: string, known: string): string[] {
  const made = statements(known).map(statementKey);
  return statements(added).filter((statement) => {
    const key = statementKey(statement);
    return !made.some(
      (old) =>
        old === key || (old.startsWith(`${key},`) && !/^\d,\d/.test(old.slice(key.length - 1))),
    );
  });
}
