// Usage: npm run bench:triggers -- DIR [--misses]
// DIR holds labelled.jsonl ({prompt, mode} a line) and, optionally, ordinary.jsonl ({prompt} a line).
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { classify, type Classification, type Mode } from '../src/triggers/classify.js';

interface Row {
  prompt: string;
  /** Left out in ordinary prompts, which should trigger nothing. */
  mode?: Mode;
}

interface Outcome {
  prompt: string;
  expected: Mode;
  got: Classification;
}

const MODES: Mode[] = ['retrieve', 'explicit-archive', 'auto-archive', 'maintain', 'none'];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { misses: { type: 'boolean' } },
});
const [folder] = positionals;
if (!folder)
  throw new Error(
    'Name the folder that holds labelled.jsonl: npm run bench:triggers -- DIR [--misses]',
  );

reportAccuracy(run(join(folder, 'labelled.jsonl')));
const ordinary = join(folder, 'ordinary.jsonl');
if (existsSync(ordinary)) reportFalseTriggers(run(ordinary));

function run(file: string): Outcome[] {
  return readFileSync(file, 'utf8')
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => JSON.parse(line) as Row)
    .map(({ prompt, mode }) => ({ prompt, expected: mode ?? 'none', got: classify(prompt) }));
}

function reportAccuracy(outcomes: Outcome[]): void {
  console.log(`Accuracy: ${share(outcomes, ({ expected, got }) => got.mode === expected)}`);
  console.log('Rows are labels, columns are answers.');
  const count = (label: Mode, answer: Mode): number =>
    outcomes.filter(({ expected, got }) => expected === label && got.mode === answer).length;
  const row = (label: Mode): object =>
    Object.fromEntries(MODES.map((answer) => [answer, count(label, answer)]));
  console.table(Object.fromEntries(MODES.map((label) => [label, row(label)])));
  listMisses(outcomes);
}

function reportFalseTriggers(outcomes: Outcome[]): void {
  console.log('Ordinary prompts that trigger:');
  for (const modes of [['explicit-archive', 'maintain'], ['auto-archive'], ['retrieve']]) {
    console.log(
      `  ${modes.join(' or ')}: ${share(outcomes, ({ got }) => modes.includes(got.mode))}`,
    );
  }
  listMisses(outcomes);
}

function share(outcomes: Outcome[], holds: (outcome: Outcome) => boolean): string {
  const count = outcomes.filter(holds).length;
  return `${((100 * count) / outcomes.length).toFixed(2)}% (${count} of ${outcomes.length})`;
}

function listMisses(outcomes: Outcome[]): void {
  if (!values.misses) return;
  for (const { prompt, expected, got } of outcomes) {
    if (got.mode === expected) continue;
    console.log(
      `${expected} → ${got.mode} [${got.cues.join(' + ')}] ${JSON.stringify(prompt.slice(0, 160))}`,
    );
  }
}
