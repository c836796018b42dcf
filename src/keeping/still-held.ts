import { allBlocks } from '../history/all-blocks.js';
import { formerTitleLabel, historyPath } from '../history/format.js';
import type { KnowledgeItem } from '../history/knowledge.js';
import { blocksHolding, type Outline } from '../history/outline.js';
import { proseOf, type HistoryRecord, emptyContent } from '../history/record.js';
import { syncBranch } from '../sharing/sync/branch.js';
import { git } from '../store/git.js';
import { historyFile, type Project } from '../store/project.js';
import { unwrapCodeSpans } from '../text/code-spans.js';
import { statements } from '../text/statements.js';

/** Shorter texts, such as "passed", stand in many records by chance. */
const shortestTelling = 6;

/** The statements that would give away what was forgotten, longest first. */
export function tellingTexts(records: HistoryRecord[], items: KnowledgeItem[]): string[] {
  const texts = [
    ...records.flatMap((record) => [record.topic, ...proseOf(record)]),
    ...items.map(({ text }) => text),
  ];
  const parts = texts
    .map((text) => text.replace(formerTitleLabel, ''))
    .flatMap(statements)
    .flatMap((text) => [text, unwrapCodeSpans(text)]);
  return [...new Set(parts)]
    .filter((text) => Buffer.byteLength(text) >= shortestTelling)
    .sort((a, b) => b.length - a.length);
}

/** Where forgotten text still stands, out of this program's reach. */
export async function stillHeldBy(
  project: Project,
  after: Outline,
  records: HistoryRecord[],
  items: KnowledgeItem[],
): Promise<string[]> {
  const { name } = historyFile(project);
  const conclusions = tellingTexts(
    records.map((record) => ({
      ...record,
      ...emptyContent(),
      topic: '',
      conclusion: record.conclusion,
    })),
    items,
  );
  const lines = [
    ...new Set(conclusions.flatMap((text) => blocksHolding(after, allBlocks(after), text))),
  ].map(({ line }) => line);
  const [inCommits, inSync] = await Promise.all([
    commitsHolding(project, records, items),
    git(project.root, 'for-each-ref', `refs/remotes/*/${syncBranch}`),
  ]);
  return [
    lines.length > 0 &&
      `Some of the same words stand elsewhere in ${name}, from line ${lines.slice(0, 5).join(', ')}.`,
    inCommits &&
      `Git still holds the text, in commit ${inCommits}. Other branches keep it until they merge this change.`,
    inSync &&
      `If it was synced, the branch ${syncBranch} holds it in its past. Run \`rrr sync\`, so that the other clones drop it.`,
    "The hosts' saved conversations still hold whatever was said in them.",
  ].filter((sentence) => typeof sentence === 'string' && sentence !== '') as string[];
}

/** The latest few commits that added or removed the text. */
async function commitsHolding(
  { root }: Project,
  records: HistoryRecord[],
  items: KnowledgeItem[],
): Promise<string | undefined> {
  const needles = [
    ...records.map(({ heading }) => heading),
    ...items.map(({ text }) => text),
  ].slice(0, 3);
  const found = await Promise.all(
    needles.map((needle) =>
      git(
        root,
        'log',
        '--all',
        '-1',
        '--format=%h',
        '--no-textconv',
        `-S${needle}`,
        '--',
        `:(icase)${historyPath}`,
      ),
    ),
  );
  return [...new Set(found)].filter(Boolean).join(', ');
}
