// Usage: npm run bench:recall -- DIR [--categories] [--misses]
// DIR, or each folder in it, holds records.jsonl, queries.jsonl and, optionally, unrelated.jsonl: see sets.ts.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { miniSearch, product, type Engine } from './engines.js';
import { readSets, type RetrievalSet, type SetQuery } from './sets.js';

interface Outcome extends SetQuery {
  /** The place of the first relevant record, from 1, or Infinity. */
  ours: number;
  theirs: number;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { categories: { type: 'boolean' }, misses: { type: 'boolean' } },
});
const sets = positionals.flatMap(readSets);
if (sets.length === 0)
  throw new Error('Name a folder that holds records.jsonl: npm run bench:recall -- DIR');

const scratch = mkdtempSync(join(tmpdir(), 'rrr-recall-'));
process.env.XDG_CACHE_HOME = join(scratch, 'cache');
try {
  printRow('', 'queries', 'hit@1 / hit@5 / MRR', 'MiniSearch');
  for (const set of sets) await measure(set);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

async function measure({ name, records, queries, unrelated }: RetrievalSet): Promise<void> {
  const outcomes: Outcome[] = [];
  const offered = new Set<string>();
  for (const scope of new Set(records.map((record) => record.scope))) {
    const own = records.filter((record) => record.scope === scope);
    const [ours, theirs] = [product(own, scratch), miniSearch(own)];
    for (const query of queries.filter((each) => each.scope === scope))
      outcomes.push({
        ...query,
        ours: await placeOf(ours, query),
        theirs: await placeOf(theirs, query),
      });
    for (const prompt of unrelated) if ((await ours(prompt)).strong) offered.add(prompt);
  }

  report(name, outcomes);
  for (const category of values.categories
    ? new Set(outcomes.map((each) => each.category).sort())
    : [])
    report(
      `  ${category ?? ''}`,
      outcomes.filter((each) => each.category === category),
    );
  if (unrelated.length > 0)
    printRow('  unrelated', String(unrelated.length), `${offered.size} with a strong hit`, '');
  if (!values.misses) return;
  for (const { ours, query } of outcomes) if (ours > 1) console.log(`  place ${ours}: ${query}`);
  for (const prompt of offered) console.log(`  offered for: ${prompt}`);
}

async function placeOf(engine: Engine, { query, relevant }: SetQuery): Promise<number> {
  return (await engine(query)).ids.findIndex((id) => relevant.includes(id)) + 1 || Infinity;
}

function report(title: string, outcomes: Outcome[]): void {
  const figures = (side: 'ours' | 'theirs'): string =>
    [
      (place: number) => Number(place <= 1),
      (place: number) => Number(place <= 5),
      (place: number) => 1 / place,
    ]
      .map(
        (worth) =>
          (100 * outcomes.reduce((sum, each) => sum + worth(each[side]), 0)) / outcomes.length,
      )
      .map((mean) => mean.toFixed(1).padStart(5))
      .join(' / ');
  printRow(title, String(outcomes.length), figures('ours'), figures('theirs'));
}

function printRow(title: string, queries: string, ours: string, theirs: string): void {
  console.log(title.padEnd(22) + queries.padStart(7) + ours.padStart(26) + theirs.padStart(26));
}
