// The rules for dependency-cruiser. They come from the table in the docs, so the two cannot drift apart.
import { readdirSync, readFileSync } from 'node:fs';

const architecture = readFileSync('docs/architecture.md', 'utf8');
const layoutSection = architecture.split(/^## /m).find((section) => section.startsWith('Layout'));

/** The names in each row's first cell, from the top row down. */
const rows = layoutSection
  .split('\n')
  .filter((line) => line.startsWith('| `'))
  .map((line) => line.split('|')[1].replaceAll('`', '').trim().split(', '));

const listed = rows.flat();
const unlisted = readdirSync('src').filter((name) => !listed.includes(name));
if (unlisted.length > 0) {
  throw new Error(`The layout in docs/architecture.md lacks: ${unlisted.join(', ')}`);
}

const pathsOf = (names) => `^src/(${names.join('|')})(/|$)`;

const layerRules = rows.flatMap((row, index) => {
  const notBelow = rows.slice(0, index + 1).flat();
  return row.map((name) => ({
    name: 'imports-point-down',
    severity: 'error',
    from: { path: pathsOf([name]) },
    to: { path: pathsOf(notBelow), pathNot: pathsOf([name]) },
  }));
});

export default {
  forbidden: [
    ...layerRules,
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
  ],
  // Imports of types count too.
  options: { includeOnly: '^src/', tsPreCompilationDeps: true },
};
