import { posix } from 'node:path';
import { textOf, type Outline } from '../../history/outline.js';
import { searchHistory } from '../../recall/search.js';
import type { Project } from '../../store/project.js';
import { coverage, wordSet, type WordSet } from '../../text/words/word-set.js';
import type { Memory } from './read-memories.js';
import { rulesIn, type Rule } from './rules-in.js';

/** The share of an entry's words that another text must have to count as saying it. */
const covered = 0.75;
const leadingLink = /^\[[^\]]*\]\(([^)]+)\)/;
const reasonLabel = /^\*\*(?:Why|How to apply)\b/;

/** What the memories say. An index line that leads to a topic file, and the reasons given there, are no entries. */
export function memoryEntries(memories: Memory[]): Rule[] {
  const paths = new Set(memories.map(({ path }) => path));
  const leadsToTopic = ({ path, text }: Rule): boolean => {
    const target = leadingLink.exec(text)?.[1];
    return target !== undefined && paths.has(posix.join(posix.dirname(path), target));
  };
  return memories
    .flatMap(rulesIn)
    .filter((rule) => !leadsToTopic(rule) && !reasonLabel.test(rule.text));
}

/** The entries that neither the `known` rules nor any record says. */
export async function unshared(
  project: Project,
  history: Outline,
  entries: Rule[],
  known: Rule[],
): Promise<Rule[]> {
  const lacking: Rule[] = [];
  for (const entry of entries.filter(({ words }) => words.length >= 2)) {
    const says = (others: WordSet): boolean => coverage(entry.words, others) >= covered;
    if (known.some(({ words }) => says(words))) continue;
    const { hits } =
      history.records.length > 0
        ? await searchHistory(project, entry.text, { limit: 3 })
        : { hits: [] };
    const records = history.records.filter((block) => hits.some(({ line }) => line === block.line));
    if (!records.some((block) => says(wordSet(textOf(history, block))))) lacking.push(entry);
  }
  return lacking;
}
