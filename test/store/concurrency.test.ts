import { spawn } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, watch, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { rewriteFile } from '../../src/store/rewrite-file.js';
import { createProject, historyName, program } from '../support/project.js';
import { sampleHistory, sampleRecord } from '../support/sample.js';

test('32 writers, some killed mid-write, lose and duplicate no acknowledged record', async () => {
  const filler = Array.from(
    { length: 3000 },
    (_, n) => `\n### 2025-01-01｜旧记录 ${n}\n\n- 核心问题与结论：${'旧'.repeat(100)} → 好\n`,
  ).join('');
  const project = createProject({
    files: { [historyName]: sampleHistory + filler, '.Codex/.rrr-lock/.keep': '' },
  });
  const writers = Array.from({ length: 32 }, (_, n) => {
    const child = spawn(process.execPath, [program, 'record', '--input', '-'], {
      cwd: project.root,
      env: project.env,
    });
    child.stdin.end(
      JSON.stringify(sampleRecord({ topic: `并发 w${n}w`, conclusion: `结论 c${n}c` })),
    );
    return { child, exit: new Promise((resolve) => child.on('close', resolve)) };
  });
  // A change to a writer's claim means that it has begun to write.
  const watcher = watch(project.path('.Codex/.rrr-lock'), (event, name) => {
    if (event === 'change')
      writers
        .find(({ child }, n) => n % 3 === 0 && name?.startsWith(`${child.pid}-`))
        ?.child.kill('SIGKILL');
  });
  const codes = await Promise.all(writers.map(({ exit }) => exit));
  watcher.close();

  const text = project.read();
  for (const [n, code] of codes.entries()) {
    const copies = [`w${n}w`, `c${n}c`].map((mark) => text.split(mark).length - 1);
    if (n % 3) expect(code).toBe(0);
    expect(
      code === 0
        ? [[1, 1]]
        : [
            [0, 0],
            [1, 1],
          ],
    ).toContainEqual(copies);
  }
  if (process.platform === 'linux') expect(codes).toContain(null);
  expect(text.replace(/### .*并发 w.*\n\n.*\n.*\n\n/g, '')).toBe(sampleHistory + filler);
  await project.history.record(sampleRecord());
  expect(readdirSync(project.path('.Codex/.rrr-lock'))).toEqual(['.keep']);
});

test.each([
  ['died', 2 ** 22 + 1, 3_600_000],
  ['looks alive but overstayed', process.pid, 1],
])('the claim of a writer that %s is evicted, and no litter stays', async (_name, pid, leaseMs) => {
  const project = createProject({
    files: {
      [historyName]: sampleHistory,
      [`.Codex/.rrr-lock/${pid}-${Date.now()}-${leaseMs}-x.tmp`]: 'half',
    },
  });
  await project.history.record(sampleRecord());
  expect(readdirSync(project.path('.Codex'))).toEqual(['对话历史.md']);
});

test('an editor that saves meanwhile is not overwritten', async () => {
  const project = createProject({ files: { 'notes.md': 'one\n' } });
  const path = project.path('notes.md');
  let attempts = 0;
  await rewriteFile(path, () => {
    const current = readFileSync(path);
    if (++attempts === 1) writeFileSync(path, 'one\nby hand\n');
    return { chunks: [current, Buffer.from('ours\n')], result: undefined };
  });
  expect(project.read('notes.md')).toBe('one\nby hand\nours\n');
});

test('a slow writer that was evicted starts again, and both changes land', async () => {
  const project = createProject();
  const path = project.path('folder/notes.md');
  mkdirSync(project.path('folder'));
  writeFileSync(path, '');
  const append = (line: string, wait?: () => Promise<unknown>) =>
    rewriteFile(path, async () => {
      const current = readFileSync(path);
      await wait?.();
      return { chunks: [current, Buffer.from(line)], result: undefined };
    });
  let quick: Promise<unknown> | undefined;
  await append('slow\n', () => (quick ??= append('quick\n')));
  expect(project.read('folder/notes.md')).toBe('quick\nslow\n');
});
