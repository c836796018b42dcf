import { findSecrets } from '../../archive/secrets/find-secrets.js';
import { isAtLeast } from '../../archive/secrets/judge-value.js';
import { disjoint, type Secret } from '../../archive/secrets/secret.js';
import { conversationLink } from '../../archive/unfit-text.js';
import { secretMask } from '../../history/format.js';
import { textOf, type Block, type Outline } from '../../history/outline.js';
import { replaceRange } from '../../text/lines.js';
import { occurrences } from './occurrences.js';

/** Stretches of text that must not be shown, by the block that holds them. Offsets are into the block's text. */
export type PrivateData = Map<Block, Secret[]>;

const batchSize = 200;

/**
 * The secrets and conversation links in some blocks. A batch is scanned as one text, for speed, and a block with a
 * hit once more by itself, so that no match runs on into the next record.
 */
export async function findPrivateData(
  history: Outline,
  blocks: Block[],
  onProgress?: (done: number) => void,
): Promise<PrivateData> {
  const found: PrivateData = new Map();
  for (let first = 0; first < blocks.length; first += batchSize) {
    onProgress?.(first);
    const batch = blocks
      .slice(first, first + batchSize)
      .map((block) => ({ block, text: textOf(history, block) }));
    const hits = await privateIn(batch.map(({ text }) => text).join(''));
    let offset = 0;
    for (const { block, text } of batch) {
      const isHit = hits.some(({ start, end }) => start < offset + text.length && end > offset);
      const own = isHit ? await privateIn(text) : [];
      if (own.length > 0) found.set(block, own);
      offset += text.length;
    }
  }

  addRepeats(history, blocks, found);
  return found;
}

export async function privateIn(text: string): Promise<Secret[]> {
  const secrets = (await findSecrets(text))
    .map((secret) => ({
      ...secret,
      end: secret.start + text.slice(secret.start, secret.end).trimEnd().length,
    }))
    .filter(({ start, end }) => text.slice(start, end) !== secretMask);
  return disjoint([
    ...secrets,
    ...matchesOf(text, conversationLink, "a link to a host's conversation"),
  ]);
}

/**
 * A value that can only be a password is no less secret where it stands without its label. A weak
 * one, such as `Winter2026`, may well name something else there.
 */
function addRepeats(history: Outline, blocks: Block[], found: PrivateData): void {
  const distinctive = valuesOf(history, found).filter(
    (value) => value.length >= 8 && isAtLeast(value, 'strong'),
  );
  const find = occurrences(distinctive);
  for (const block of distinctive.length > 0 ? blocks : []) {
    const text = textOf(history, block);
    const repeats = find(text)
      .filter(({ start, end }) => !/[a-z\d]/i.test(text.charAt(start - 1) + text.charAt(end)))
      .map((range) => ({ ...range, kind: 'a secret that also stands elsewhere' }));
    if (repeats.length > 0) found.set(block, disjoint([...(found.get(block) ?? []), ...repeats]));
  }
}

export function valuesOf(history: Outline, found: PrivateData): string[] {
  return [...found].flatMap(([block, secrets]) => {
    const text = textOf(history, block);
    return secrets.map(({ start, end }) => text.slice(start, end));
  });
}

export function matchesOf(text: string, pattern: RegExp, kind: string): Secret[] {
  return [...text.matchAll(pattern)].map((match) => ({
    kind,
    start: match.index,
    end: match.index + match[0].length,
  }));
}

/** Returns a function that blanks these values wherever they occur in text for display. Line breaks stay. */
export function hiding(values: string[]): (text: string) => string {
  const find = occurrences(
    values.flatMap((value) =>
      value.split('\n').map((line) => line.trim().replace(/(?<=\w)[.:!?)]+$/, '')),
    ),
  );
  return (text) =>
    find(text).reduceRight(
      (hidden, { start, end }) => replaceRange(hidden, start, end, '••••••'),
      text,
    );
}
