import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Library from '../../../src/index.js';
import type { Case } from '../case.js';
import type { Sample } from '../time-process.js';
import type { Workspace } from '../workspace.js';

const built = pathToFileURL(resolve('dist/index.js')).href;
const found = /"line":\d+/;

export const cases: Case[] = [
  {
    name: 'library, import and search in a new process',
    expect: found,
    trial(workspace) {
      const search = `openHistory().search(${JSON.stringify(workspace.query())})`;
      workspace.write(
        'search.mjs',
        `import { openHistory } from '${built}'; console.log(JSON.stringify(await ${search}));`,
      );
      return workspace.run('node search.mjs');
    },
  },
  {
    name: 'library search',
    expect: found,
    trial: (workspace) => call(workspace, (history) => history.search(workspace.query())),
  },
  {
    name: 'library record',
    expect: /"status":"added"/,
    trial: (workspace) =>
      call(workspace, (history) => history.record({ ...workspace.author.record(), host: 'codex' })),
  },
];

/** One call in this process, which has the library loaded. */
async function call(
  workspace: Workspace,
  use: (history: Library.History) => Promise<unknown>,
): Promise<Sample> {
  const { HOME } = workspace.env;
  Object.assign(process.env, {
    HOME,
    XDG_CACHE_HOME: join(HOME, '.cache'),
    XDG_STATE_HOME: join(HOME, '.local/state'),
  });
  const { openHistory } = (await import(built)) as typeof Library;
  const started = performance.now();
  const result = await use(openHistory(workspace.root));
  return { wall: performance.now() - started, output: JSON.stringify(result) };
}
