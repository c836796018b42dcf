import { chmodSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { bundleProgram } from './bundle-program.js';
import { licenceNotices } from './licence-notices.js';

const program = 'dist/program';

rmSync(program, { recursive: true, force: true });
mkdirSync(program, { recursive: true });

const bundledFiles = await bundleProgram(program);
chmodSync(`${program}/rrr.cjs`, 0o755);
writeFileSync(`${program}/LICENSES.txt`, licenceNotices(bundledFiles));
writeFileSync(
  'dist/index.js',
  "import library from './program/library.cjs';\nexport const { openHistory, classify, Refusal } = library;\n",
);
