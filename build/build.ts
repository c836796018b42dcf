import { chmodSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { contentsFile } from '../src/setup/shipped.js';
import { bundleProgram } from './bundle-program.js';
import { licenceNotices } from './licence-notices.js';
import { programContents } from './program-contents.js';

const program = 'dist/program';

rmSync(program, { recursive: true, force: true });
mkdirSync(program, { recursive: true });

const bundledFiles = await bundleProgram(program);
chmodSync(`${program}/rrr.cjs`, 0o755);
writeFileSync(`${program}/LICENSES.txt`, licenceNotices(bundledFiles));
writeFileSync(
  `${program}/${contentsFile}`,
  `${JSON.stringify(programContents(program), null, 2)}\n`,
);
// Importing a CommonJS file would have Node start a parser for its exports first.
writeFileSync(
  'dist/index.js',
  `import { createRequire } from 'node:module';
export const { openHistory, classify, Refusal } = createRequire(import.meta.url)('./program/library.cjs');
`,
);
