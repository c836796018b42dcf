import { readBriefing } from '../recall/briefing.js';
import { fitBudget } from '../recall/budget.js';
import { describeNextSteps } from '../recall/describe-briefing.js';
import { describeRecord, partialNotice } from '../recall/describe.js';
import { searchHistory, type SearchOptions, type SearchResult } from '../recall/search.js';
import { asRecalled, frameRecalled, hookMark } from '../text/injected.js';
import { itemInBrief, recordInBrief } from './in-brief.js';
import type { HookEvent } from '../hosts/events/hook-event.js';
import { sentTo } from './sent.js';

const byteLimit = 4000;
const mostAsked = 5;
const mostUnasked = 3;
const pasteLength = 10_000;
const typedLength = 120;
/** The rest of a second goes to starting up and answering. */
const timeLimitMs = 750;

const howToUse =
  'Cite what you use as FILE:LINE. The rrr tool `show` gives a whole record by its id, and `search` finds more.';
const nothingFound =
  'No record in the project history matches this prompt. The rrr tool `search` can try other words for it.';
const noRecords = 'The project history has no records yet.';

/** The ranked hits for a prompt that looks back, but for those that the conversation has already. */
export async function hitsFor(
  event: HookEvent,
  { bytes = byteLimit, saysIfNone = true } = {},
): Promise<string> {
  const found = await search(event, event.prompt, { limit: mostAsked });
  const { file, latest, partial, warnings, total } = found;
  const sent = sentTo(event.conversation);
  const nextSteps = latest ? describeNextSteps(await readBriefing(event.project)) : [];
  const say = (...notes: string[]): string =>
    [...warnings, ...(partial ? [partialNotice] : []), ...notes]
      .map((note) => `${hookMark} ${note}`)
      .join('\n');
  if (found.hits.length + found.knowledge.length + nextSteps.length === 0) {
    const miss = latest ? noRecords : nothingFound;
    return saysIfNone ? say(miss) : '';
  }

  const entries = [
    ...found.hits
      .filter((hit) => !sent.holds(hit))
      .map((hit) => ({ hit, item: undefined, text: describeRecord(file, hit) })),
    ...found.knowledge
      .filter(({ id }) => !sent.items.has(id))
      .map((item) => ({ hit: undefined, item, text: itemInBrief(file, item) })),
    ...nextSteps.map((text) => ({ hit: undefined, item: undefined, text })),
  ];
  const isSure = [...found.hits, ...found.knowledge].some(({ strong }) => strong);
  const title = latest
    ? 'The latest work, unfinished first'
    : `Best matches for this prompt${isSure ? '' : ', which may be unrelated'}`;
  const compose = (lines: string[], shown: number): string => {
    const share = shown < total ? ` (${shown} of ${total})` : '';
    return `${frameRecalled(`\n${[title + share, ...lines].join('\n')}`)}\n${say(howToUse)}`;
  };
  const { kept } = fitBudget(
    entries,
    Math.min(bytes, byteLimit) - Buffer.byteLength(compose([], total - 1)),
    ({ text }) => Buffer.byteLength(asRecalled(text)) + 1,
  );
  if (kept.length === 0) return say();
  const records = kept.flatMap(({ hit }) => hit ?? []);
  sent.add({ records, items: kept.flatMap(({ item }) => item ?? []) });
  return compose(
    kept.map(({ text }) => text),
    records.length,
  );
}

/** A line each for the few entries that match an ordinary prompt strongly, and that the conversation lacks. */
export async function strongHitsFor(event: HookEvent): Promise<string> {
  const { file, hits, knowledge, partial } = await search(event, typedLines(event.prompt), {
    limit: mostUnasked,
    strongOnly: true,
  });
  if (hits.length + knowledge.length === 0) return '';
  const sent = sentTo(event.conversation);
  const mentioned = hits.filter((hit) => !sent.mentions(hit));
  const items = knowledge
    .filter(({ id }) => !sent.items.has(id))
    .slice(0, mostUnasked - mentioned.length);
  const lines = [
    ...mentioned.map((hit) => recordInBrief(file, hit)),
    ...items.map((item) => itemInBrief(file, item)),
  ];
  if (lines.length === 0) return '';
  sent.add({ mentioned, items });
  const block = frameRecalled(`Possibly related to this prompt:\n${lines.join('\n')}`);
  return partial ? `${block}\n${hookMark} ${partialNotice}` : block;
}

/** Of a long paste, only the lines before and after it: the rest would drown what the user typed. */
function typedLines(prompt: string): string {
  if (prompt.length < pasteLength) return prompt;
  const text = prompt.trim();
  return [
    text.slice(0, typedLength).split('\n')[0],
    text.slice(-typedLength).split('\n').at(-1),
  ].join('\n');
}

function search(
  { project }: HookEvent,
  text: string,
  options: SearchOptions = {},
): Promise<SearchResult> {
  // A command's name is no part of the subject.
  return searchHistory(project, text.replace(/^\s*[/$][a-z][\w:-]*(?=\s|$)/, ''), {
    ...options,
    isPrompt: true,
    timeLimitMs,
  });
}
