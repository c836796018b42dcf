import { matchRecords } from '../../history/find.js';
import { recordId } from '../../history/heading.js';
import { headingOf, textOf, type Block, type Outline } from '../../history/outline.js';
import { Refusal } from '../../errors.js';
import { shortHash } from '../../text/short-hash.js';

const fullRef = /^([0-9a-f]{8,})@[0-9a-f]{8}(?:\.\d+)?$/;

/**
 * The name that a plan uses for each record, in file order: `id@fingerprint`, and `.2` for a second identical copy.
 * It changes with the record's text and with nothing else, so a plan outlives additions to the history.
 */
export function recordRefs(history: Outline): string[] {
  const copies = new Map<string, number>();
  return history.records.map((block) => {
    const fingerprint = shortHash(textOf(history, block).replaceAll('\r\n', '\n').trimEnd());
    const ref = `${recordId(headingOf(history, block))}@${fingerprint}`;
    const copy = (copies.get(ref) ?? 0) + 1;
    copies.set(ref, copy);
    return copy === 1 ? ref : `${ref}.${copy}`;
  });
}

/** Returns the record behind each of `wanted`, or refuses if any of them no longer stands as it did. */
export function resolveRefs(history: Outline, wanted: string[]): (ref: string) => Block {
  const refs = recordRefs(history);
  const blocks = new Map(history.records.map((block, index) => [refs[index], block]));
  const unknown = [...new Set(wanted)].filter((ref) => !blocks.has(ref.trim()));
  if (unknown.length === 0) return (ref) => blocks.get(ref.trim()) as Block;

  const explain = (ref: string): string => {
    const id = fullRef.exec(ref.trim())?.[1];
    const matches = matchRecords(history, id ?? ref).slice(0, 5);
    if (id) return `  ${ref} ${matches[0] ? `has changed (line ${matches[0].line})` : 'is gone'}`;
    const full = matches.map(
      (block) => `${refs[history.records.indexOf(block)] ?? ''} (line ${block.line})`,
    );
    return `  "${ref}" ${full.length > 0 ? `lacks its fingerprint: ${full.join(' or ')}` : 'names no record'}`;
  };
  throw new Refusal(
    [
      'The plan does not fit the records as they stand now:',
      ...unknown.slice(0, 20).map(explain),
      'Run `rrr audit` again, and name records as it prints them.',
    ].join('\n'),
  );
}
