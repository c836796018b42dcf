import { fitBudget } from '../recall/budget.js';
import type { Citations } from '../recall/citing.js';
import { cut } from '../text/cut.js';
import { frameRecalled } from '../text/injected.js';
import { oneLine } from '../text/one-line.js';
import type { Conversation } from '../hosts/events/hook-state.js';
import { itemInBrief, recordInBrief } from './in-brief.js';
import { sentTo } from './sent.js';

const characterLimit = 3000;
const mostItems = 3;

/** A few lines on each file: its knowledge, lessons first, then its newest records. What the conversation has already is left out. */
export function citationText(conversation: Conversation, cited: Map<string, Citations>): string {
  const sent = sentTo(conversation);
  const listed = new Set<string>();
  const isUnlisted = ({ id }: { id: string }): boolean => listed.size < listed.add(id).size;

  const groups = [...cited].flatMap(([path, { file, knowledge, records }]) => {
    const items = knowledge
      .filter(({ id }) => !sent.items.has(id))
      .toSorted((a, b) => Number(b.section === 'lessons') - Number(a.section === 'lessons'))
      .slice(0, mostItems)
      .filter(isUnlisted);
    const mentioned = records.filter((record) => !sent.mentions(record)).filter(isUnlisted);
    const lines = [
      ...items.map((item) => itemInBrief(file, item)),
      ...mentioned.map((record) => recordInBrief(file, record)),
    ];
    const text = [`About ${cut(oneLine(path), 200)}:`, ...lines].join('\n');
    return lines.length > 0 ? { items, mentioned, text } : [];
  });
  const { kept } = fitBudget(groups, characterLimit, ({ text }) => text.length);
  sent.add({
    items: kept.flatMap(({ items }) => items),
    mentioned: kept.flatMap(({ mentioned }) => mentioned),
  });
  return kept.length > 0 ? frameRecalled(kept.map(({ text }) => text).join('\n')) : '';
}
