import { describe, expect, test } from 'vitest';
import { addWorktree } from '../keeping/support.js';
import { historyName } from '../support/project.js';
import { sampleHistory, sampleRecord } from '../support/sample.js';
import {
  create,
  createHostProject,
  fail,
  hosts,
  mcp,
  shell,
  type Host,
} from './support/harness.js';

const other = (host: Host): Host => (host === 'claude' ? 'codex' : 'claude');

async function installed(files = {}) {
  const project = await createHostProject({ init: false, files });
  project.rrr(['install']);
  project.git('add', '--all');
  project.git('commit', '--quiet', '--allow-empty', '--message=first');
  return project;
}

describe.each(hosts)('%s', (host) => {
  test.each(['the main checkout', 'a worktree'])(
    'is cut off in %s, and the other host carries on',
    async (place) => {
      const project = await installed();
      const { root } = place === 'a worktree' ? addWorktree(project, 'feature') : project;
      await project.run(host, "Add a --verbose option. Don't run the tests.", {
        root,
        script: [create('cli.ts', 'export const verbose = true;\n'), fail('The gateway fell over')],
      });

      expect((await project.run(other(host), 'Which licence suits a library?')).seen).not.toMatch(
        /--verbose|uncommitted\)|gateway fell/,
      );
      const { turns } = await project.run(other(host), '继续');
      expect(turns[0]).toMatch(
        /cut off by an error.*The gateway fell over[^]*Add a --verbose option\. Don't run the tests\.[^]*cli\.ts \(uncommitted\)/,
      );
    },
  );

  test.each(['private', 'committed'])(
    'archives in a worktree, and the other host recalls that %s record in the main checkout',
    async (kind) => {
      const project = await installed(kind === 'committed' ? { [historyName]: sampleHistory } : {});
      const { root } = addWorktree(project, 'feature');
      await project.run(host, '记录一下', {
        root,
        script: [mcp('record', sampleRecord({ host: undefined }))],
      });
      expect((await project.run(other(host), 'Hello.')).seen).toContain('同一个键只让一个请求回源');
      expect(project.git('status', '--porcelain')).toBe('');
      expect(project.rrr(['conversations', '--all', '--json']).json().conversations).toMatchObject([
        { host, state: 'archived' },
      ]);
    },
  );

  test('cannot forget without approval', async () => {
    const project = await installed({ [historyName]: sampleHistory });
    const { toolResults } = await project.run(host, 'Forget what we saved about money.', {
      script: [mcp('forget', { ids: ['金额精度'] }), shell('rrr forget 金额精度')],
    });
    expect(toolResults).toEqual([
      expect.stringMatching(/permission|approval/i),
      expect.stringContaining('[rrr]'),
    ]);
    expect(project.read()).toBe(sampleHistory);
  });
});

test('doctor says that Codex does not trust the hooks yet', async () => {
  const project = await installed();
  const { status, stdout } = project.rrr(['doctor']);
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/Codex: It silently skips 10 of the 10 hooks/),
  ]);
});
