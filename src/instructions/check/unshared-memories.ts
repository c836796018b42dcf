import { posix } from 'node:path';
import { textOf, type Outline } from '../../history/outline.js';
import { searchHistory } from '../../recall/search.js';
import type { Project } from '../../store/project.js';
import { coverage, features } from '../../text/similarity.js';
import type { Memory } from './read-memories.js';
import { rulesIn, type Rule } from './rules-in.js';

/** The share of an entry's words that another text must have to count as saying it. */
const covered = 0.75;

/** What the memories say. An index line that leads to a topic file, and the reasons given there, are no entries. */
export function memoryEntries(memories: Memory[]): Rule[] {
  const paths = new Set(memories.map(({ path }) => path));
  const leadsToTopic = ({ path, text }: Rule): boolean =>
    paths.has(posix.join(posix.dirname(path), /^\[[^\]]*\]\(([^)]+)\)/.exec(text)?.[1] ?? '.'));
  return memories
    .flatMap(rulesIn)
    .filter((rule) => !leadsToTopic(rule) && !/^\*\*(?:Why|How to apply)\b/.test(rule.text));
}

/** The entries that neither the `known` rules nor any record says. */
export async function unshared(
  project: Project,
  history: Outline,
  entries: Rule[],
  known: Rule[],
): Promise<Rule[]> {
  const lacking: Rule[] = [];
  for (const entry of entries.filter(({ features }) => features.size >= 2)) {
    const says = (others: Set<string>): boolean => coverage(entry.features, others) >= covered;
    if (known.some(({ features }) => says(features))) continue;
    const { hits } =
      history.records.length > 0
        ? await searchHistory(project, entry.text, { limit: 3 })
        : { hits: [] };
    const records = history.records.filter((block) => hits.some(({ line }) => line === block.line));
    if (!records.some((block) => says(features(textOf(history, block))))) lacking.push(entry);
  }
  return lacking;
}
