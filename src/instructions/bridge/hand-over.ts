import { fitBudget, hookCharacterLimit } from '../../recall/budget.js';
import { count } from '../../text/count.js';
import { cut } from '../../text/cut.js';
import { hookMark } from '../../text/injected.js';
import { oneLine } from '../../text/one-line.js';
import type { Skipped } from '../chain/rule-file.js';
import { describePassage, frameRules, type Passage } from '../chain/render-rules.js';

const preface =
  "Follow these instruction files as you would your own. Paths start at the project's root.";
/** The most that the paths of the files which do not fit may take. */
const listLimit = 2_500;

/** What the model is given and the user is told. Files go whole, or else by their paths. */
export function handOver(
  root: string,
  passages: Passage[],
  skipped: Skipped[],
): { context: string; notice: string } {
  const sizeOf = (passage: Passage): number =>
    frameRules(describePassage(passage)).length - frameRules('').length + 2;
  const room = hookCharacterLimit - frameRules(preface).length;
  const whole = fitBudget(passages, room, sizeOf);
  const { kept, leftOut } =
    whole.leftOut.length === 0
      ? whole
      : fitBudget(passages, room - listRoom(root, passages), sizeOf);
  const texts = [
    preface,
    ...kept.map(describePassage),
    leftOut.length > 0 ? listOf(root, leftOut) : [],
  ].flat();
  const told = [
    kept.length > 0 && `Loaded ${namesOf(kept)}.`,
    leftOut.length > 0 && `Too long to load, so left for the agent to read: ${namesOf(leftOut)}.`,
    skipped.length > 0 && `Skipped ${count(skipped.length, 'file')}; \`rrr rules check\` says why.`,
  ].filter(Boolean);
  return {
    context: passages.length > 0 ? frameRules(texts.join('\n\n')) : '',
    notice: told.length > 0 ? [hookMark, ...told].join(' ') : '',
  };
}

function listOf(root: string, passages: Passage[]): string {
  const { kept, leftOut } = fitBudget(passages.map(lineOf), listLimit, (line) => line.length + 1);
  const rest =
    leftOut.length > 0 ? [`- and ${leftOut.length} more, which \`rrr rules list\` names`] : [];
  return [
    `These apply too, but did not fit. Read them now, in ${oneLine(root)}:`,
    ...kept,
    ...rest,
  ].join('\n');
}

/** Enough for the list, whichever files end up in it. */
function listRoom(root: string, passages: Passage[]): number {
  return Math.min(passages.map(lineOf).join('\n').length, listLimit) + root.length + 150;
}

function lineOf({ name }: Passage): string {
  return `- ${oneLine(name).replaceAll('<', '&lt;')}`;
}

function namesOf(passages: Passage[]): string {
  const named = passages.slice(0, 4).map(({ name }) => cut(oneLine(name), 80));
  return (
    named.join(', ') +
    (passages.length > named.length ? ` and ${passages.length - named.length} more` : '')
  );
}
