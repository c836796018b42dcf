import { maskSecrets } from '../../archive/secrets/find-secrets.js';
import { disjoint, type Secret } from '../../archive/secrets/secret.js';
import { textOf, type Block, type Outline } from '../../history/outline.js';
import { slots } from '../../history/slots.js';
import { Refusal } from '../../errors.js';
import { allBlocks } from '../../history/all-blocks.js';
import { stepsOf, type Step } from './plan.js';
import { matchesOf, type PrivateData } from './private-data.js';

const longestText = 200;

/** What a plan masks: the secrets that the scan found, where a step reaches them, and the text that a step names. */
export function redactions(
  history: Outline,
  steps: Step[],
  original: (ref: string) => Block,
  secrets: PrivateData,
): PrivateData {
  const masked: PrivateData = new Map();
  const sensitive = stepsOf(steps, 'delete').filter(({ reason }) => reason === 'sensitive');
  for (const { record, text } of [...stepsOf(steps, 'redact'), ...sensitive]) {
    if (text && (text.length > longestText || /[\r\n]/.test(text)))
      throw new Refusal(
        `The text to redact is one line of up to ${longestText} characters: only the private value.`,
      );
    const pattern = text && new RegExp(RegExp.escape(text), 'g');
    let isFound = false;
    for (const block of record ? [original(record)] : allBlocks(history)) {
      const found = pattern
        ? matchesOf(textOf(history, block), pattern, 'the text that the plan names')
        : secrets.get(block);
      if (!found?.length) continue;
      if (text && breaksFormat(textOf(history, block), found))
        throw new Refusal(
          `The text to redact is part of a label or a bullet from line ${block.line} on. Name only the private value.`,
        );
      masked.set(block, disjoint([...(masked.get(block) ?? []), ...found]));
      isFound = true;
    }
    if (text && !isFound)
      throw new Refusal(
        `The text to redact is not in ${record ?? 'the history'}. Quote it exactly.`,
      );
  }
  return masked;
}

function breaksFormat(text: string, found: Secret[]): boolean {
  const shape = (block: string): string =>
    slots(block)
      .map(({ field }) => field)
      .join();
  return shape(text) !== shape(maskSecrets(text, found));
}
