import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, chmodSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { converse } from '../support/hook.js';
import { program } from '../support/project.js';
import { about, checkoutAt, cloneWith } from './support.js';

function team(size: number, ...cloneFlags: string[]) {
  const project = cloneWith('private');
  project.git('clone', '--quiet', '--bare', '.', '../remote.git');
  const url = pathToFileURL(project.path('../remote.git')).href;
  project.git('remote', 'add', 'origin', url);
  const clones = Array.from({ length: size }, (_, number) => {
    project.git('clone', '--quiet', ...cloneFlags, url, `../clone${number}`);
    return checkoutAt(project, `clone${number}`);
  });
  return { project, clones };
}

test('a shallow clone gets the history, and nothing else of either checkout is touched', async () => {
  const {
    project,
    clones: [clone],
  } = team(1, '--depth=1');
  await project.history.record(about('pelican', { promote: ['lessons=Birds come first'] }));
  const head = project.git('rev-parse', 'HEAD');
  expect(project.rrr(['sync', '--dry-run']).stdout).toMatch(/Dry run[^]*went out[^]*pelican/);
  expect(project.git('ls-remote', 'origin', 'rrr-history')).toBe('');
  project.rrr(['sync']);
  expect(project.rrr(['sync'], { cwd: clone.root }).stdout).toMatch(/Birds come first[^]*pelican/);
  expect(clone.read()).toBe(project.read());
  expect(project.git('ls-tree', '-r', '--name-only', '-z', 'origin/rrr-history')).toBe(
    '对话历史.md\0',
  );
  expect([project.git('rev-parse', 'HEAD'), clone.git('status', '--porcelain')]).toEqual([
    head,
    '',
  ]);

  await project.history.record(about('walrus'));
  expect(converse(project).start().notice).toContain('1 record to send and 0 to take in');
  expect(converse(project).before('Bash', { command: 'rrr sync' }).denied).toBe('');
});

test('five clones that write and sync at once, some killed and one emptied, end with the same bytes', async () => {
  const { project, clones } = team(5);
  async function sync(cwd: string, killAfterMs?: number) {
    const child = spawn(process.execPath, [program, 'sync'], {
      cwd,
      env: project.env,
      timeout: killAfterMs,
      killSignal: 'SIGKILL',
    });
    const [code] = await once(child, 'close');
    if (!killAfterMs) expect(code, child.stderr.read()?.toString()).toBe(0);
  }
  await Promise.all(
    clones.map(async ({ history, root, git }, number) => {
      const promote = [`lessons=lesson${number}`, `decisions=retired${number}`];
      const kept = await history.record(about(`kept${number}`, { promote }));
      const doomed = await history.record(about(`doomed${number}`));
      await sync(root);
      await history.record({ correct: kept.id, conclusion: `corrected${number}` });
      await history.knowledge({ move: 'retire', id: kept.knowledge[1].id, source: kept.id });
      await sync(root, 150 + 120 * number);
      await history.forget([doomed.id]);
      await sync(root);
      if (number === 2) git('clean', '-fdx');
      await history.record(about(`late${number}`));
      await sync(root);
    }),
  );
  for (const { history } of clones) await history.sync();

  const [{ read, history }] = clones;
  expect(new Set(clones.map((clone) => clone.read())).size).toBe(1);
  const numbered = (name: string) => clones.map((_, number) => name + number);
  const { records } = await history.log();
  expect(records.map(({ summary }) => summary).sort()).toEqual([
    ...numbered('The conclusion of late'),
    ...numbered('corrected'),
  ]);
  expect((await history.knowledge()).items.map(({ text }) => text).sort()).toEqual(
    numbered('lesson'),
  );
  expect(read()).not.toContain('doomed');
});

test('a real disagreement keeps both sides, and is listed', async () => {
  const { clones } = team(2);
  const { id } = await clones[0].history.record(about('pelican'));
  for (const { history } of clones) await history.sync();
  for (const [number, { history }] of clones.entries())
    await history.record({ correct: id, conclusion: `Version ${number}` });
  await clones[0].history.sync();
  expect((await clones[1].history.sync()).conflicts).toHaveLength(1);
  expect(clones[1].read()).toMatch(/Version 0[^]*Version 1|Version 1[^]*Version 0/);
});

test('a secret that was typed in by hand is not pushed', async () => {
  const { project } = team(0);
  await project.history.record(about('pelican'));
  appendFileSync(project.path(), '- 数据库密码：hunter2x9\n');
  await expect(project.history.sync()).rejects.toThrow(/^(?!.*hunter2x9).*nothing was pushed/);
  expect(project.git('ls-remote', 'origin', 'rrr-history')).toBe('');
});

test('a rejected push, a missing remote and a committed history are each refused clearly', async () => {
  const { project } = team(0);
  await project.history.record(about('pelican'));
  const before = project.read();
  project.write('../remote.git/hooks/pre-receive', '#!/bin/sh\necho protected branch\nexit 1\n');
  chmodSync(project.path('../remote.git/hooks/pre-receive'), 0o755);
  await expect(project.history.sync()).rejects.toThrow(/refused the push.*protected branch/);
  project.git('remote', 'set-url', 'origin', project.path('../gone.git'));
  await expect(project.history.sync()).rejects.toThrow(/did not answer/);
  project.git('remote', 'remove', 'origin');
  await expect(project.history.sync()).rejects.toThrow(/no remote/);
  expect(project.read()).toBe(before);
  await expect(cloneWith('committed').history.sync()).rejects.toThrow(
    /is committed.*git rm --cached/,
  );
});
