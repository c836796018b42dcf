import { marks } from '../../history/format.js';
import { saysNothing } from '../../history/record.js';
import { lineEndingOf } from '../../text/lines.js';
import { splitList } from '../../text/split-list.js';
import {
  statementKey,
  statements,
  holdsWhole,
  joinTexts,
  jointBetween,
  restAfter,
} from '../../text/statements.js';
import { wording } from '../../text/wording.js';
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
        keys: [({ text }) => wording(text)],
        settle: ({ ours, theirs }) => ours || theirs,
        joint: () => marks.list,
      },
    )
  );
}

/** One line of text, statement by statement. */
export function mergeStatements(versions: Versions<string>): string | undefined {
  return (
    undisputed(versions) ??
    mergeAmendments(versions) ??
    mergePieces(
      mapVersions(versions, (value) => locate(value, saysNothing(value) ? [] : statements(value))),
      {
        keys: [({ text }) => statementKey(text)],
        mayBeRewritten: () => true,
        // The same sentence after two different ones says two things.
        areOneAddition: (ours, theirs) => keyBefore(ours) === keyBefore(theirs),
        settle(texts) {
          const key = undisputed(mapVersions(texts, statementKey));
          return [texts.ours, texts.theirs].find((text) => statementKey(text) === key);
        },
        joint: (before, after) => jointBetween(before.text, after.text),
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

/** Where both sides only added to the end, each addition stays whole. */
function mergeAmendments({ base, ours, theirs }: Versions<string>): string | undefined {
  if (saysNothing(ours) || saysNothing(theirs)) return undefined;
  if (restAfter(base, ours) === undefined || restAfter(base, theirs) === undefined)
    return undefined;
  const own = statements(ours);
  const other = statements(theirs).map(statementKey);
  const firstDifferent = own.findIndex(
    (statement, index) => statementKey(statement) !== other[index],
  );
  const shared = own.slice(0, firstDifferent < 0 ? own.length : firstDifferent).join('\n');
  const ourRest = restAfter(shared, ours) ?? '';
  const theirRest = restAfter(shared, theirs) ?? '';
  if (!theirRest || holdsWhole(ourRest, theirRest)) return ours;
  return !ourRest || holdsWhole(theirRest, ourRest) ? theirs : joinTexts(ours, theirRest);
}

function keyBefore({ previous }: Piece): string | undefined {
  return previous && statementKey(previous.text);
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
