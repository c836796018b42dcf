// Usage: npm run bench -- [--sizes 100,1000] [--only REGEX] [--runs N] [--seed N]
// Prints each case's time as a multiple of `node -e 0`. It needs bash, git and rg.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import type { Case } from './speed/case.js';
import { generateHistory } from './speed/generate-history.js';
import { measure, type Measured } from './speed/measure.js';
import { Workspace } from './speed/workspace.js';

const { values } = parseArgs({
  options: {
    sizes: { type: 'string', default: '100,1000,10000,100000' },
    only: { type: 'string', default: '' },
    runs: { type: 'string', default: '21' },
    seed: { type: 'string', default: '1' },
  },
});
const wanted = new RegExp(values.only, 'i');
const seed = Number(values.seed);

const groups: Case[][] = [];
for (const file of readdirSync(new URL('speed/cases', import.meta.url)).sort()) {
  const { cases } = (await import(`./speed/cases/${file}`)) as { cases: Case[] };
  groups.push(cases.filter(({ name }) => wanted.test(name)));
}

console.log(
  `Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model ?? process.arch}`,
);
for (const size of values.sizes.split(',').map(Number)) {
  const history = generateHistory(size, seed);
  console.log(
    `\n${size.toLocaleString('en')} records, ${(Buffer.byteLength(history.text) / 1e6).toFixed(1)} MB`,
  );
  printRow('', ['× wall', '× CPU', 'ms', 'peak MB', 'target']);
  for (const group of groups) {
    const cases = group.filter(({ sizes }) => sizes?.includes(size) ?? true);
    if (cases.length === 0) continue;
    const workspace = new Workspace(history, seed);
    try {
      for (const subject of cases) {
        const measured = await measure(subject, workspace, Number(values.runs));
        printResult(subject.name, measured, size === 10_000 ? subject.target : undefined);
      }
    } finally {
      await workspace.close();
    }
  }
}

function printResult(
  name: string,
  { wall, cpu, milliseconds, peakMegabytes }: Measured,
  target?: number,
): void {
  const verdict = target === undefined ? undefined : `${wall > target ? 'over ' : ''}${target}`;
  printRow(name, [
    wall.toFixed(2),
    cpu?.toFixed(2),
    milliseconds.toFixed(0),
    peakMegabytes?.toFixed(0),
    verdict,
  ]);
}

function printRow(name: string, cells: (string | undefined)[]): void {
  console.log(name.padEnd(48) + cells.map((cell = '') => cell.padStart(10)).join(''));
}
