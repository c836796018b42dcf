import { saysNothing } from '../../history/record.js';
import { lineEndingOf } from '../../text/lines.js';
import { normalise } from '../../text/normalise.js';
import { splitList } from '../../text/split-list.js';
import { statementKey, statements } from '../../text/statements.js';
import { mapVersions, piecesAt, undisputed, type Piece, type Versions } from './pieces.js';
import { mergePieces } from './weave.js';

// Each merge returns nothing where both sides rewrote the same thing, or one rewrote what the other deleted.

/** Keywords or paths: a set, which cannot conflict. */
export function mergeList(versions: Versions<string>): string | undefined {
  return (
    undisputed(versions) ??
    mergePieces(
      mapVersions(versions, (value) => locate(value, saysNothing(value) ? [] : splitList(value))),
      {
        keys: [({ text }) => normalise(text)],
        settle: ({ ours, theirs }) => ours || theirs,
        joint: () => '、',
      },
    )
  );
}

/** One line of text, statement by statement. */
export function mergeStatements(versions: Versions<string>): string | undefined {
  return (
    undisputed(versions) ??
    mergePieces(
      mapVersions(versions, (value) => locate(value, saysNothing(value) ? [] : statements(value))),
      {
        keys: [({ text }) => statementKey(text)],
        mayBeRewritten: () => true,
        settle(texts) {
          const key = undisputed(mapVersions(texts, statementKey));
          return [texts.ours, texts.theirs].find((text) => statementKey(text) === key);
        },
        joint: ({ text }) => jointAfter(text),
      },
    )
  );
}

/** An item with a nested list, or a paragraph of several lines. Code is never merged: it might no longer work. */
export function mergeLines(versions: Versions<string>): string | undefined {
  const all = versions.base + versions.ours + versions.theirs;
  if (/```|~~~/.test(all)) return undefined;
  return mergePieces(
    mapVersions(versions, (text) => locate(text, text.match(/^.*\S/gm) ?? [])),
    {
      keys: [({ text }) => text],
      mayBeRewritten: () => true,
      settle: () => undefined,
      joint: () => lineEndingOf(all),
    },
  );
}

function jointAfter(statement: string): string {
  if (/[。！？]$/.test(statement)) return '';
  return /[.!?]$/.test(statement) ? ' ' : '；';
}

function locate(text: string, parts: string[]): Piece[] {
  let end = 0;
  const ranges = parts.map((part) => {
    const start = text.indexOf(part, end);
    end = start + part.length;
    return { start, end, kind: '' };
  });
  return piecesAt(text, ranges);
}
