import { chmodSync, existsSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { periodsBetween } from '../../src/viewer/page/periods.js';
import { createProject, historyName, program } from '../support/project.js';
import { sampleHistory } from '../support/sample.js';

const files = { [historyName]: sampleHistory };

test('writes one private page outside the repository, and prints its path', () => {
  const project = createProject({ files });
  const before = project.git('status', '--short');
  const path = project.rrr(['view']).stdout.trim();
  expect(path.startsWith(project.home)).toBe(true);
  expect(readFileSync(path, 'utf8')).toContain('支付平台重试时同一笔订单入账两次');
  expect(project.git('status', '--short')).toBe(before);
  if (process.platform !== 'win32') expect(statSync(path).mode & 0o077).toBe(0);
});

test('--out names the file, and --dry-run writes nothing', () => {
  const project = createProject({ files });
  expect(project.rrr(['view', '--out', 'site/页面.html', '--dry-run']).status).toBe(0);
  expect(existsSync(project.path('site'))).toBe(false);
  expect(project.rrr(['view', '--out', 'site/页面.html', '--json']).json()).toMatchObject({
    records: 2,
    knowledge: 3,
  });
  expect(project.read('site/页面.html')).toMatch(/^<!doctype html>/);
});

test('--out replaces only a page', () => {
  const project = createProject({ files });
  if (process.platform !== 'win32') symlinkSync(project.path(), project.path('link.html'));
  for (const out of [historyName, '.Codex', ...(process.platform === 'win32' ? [] : ['link.html'])])
    expect(project.rrr(['view', '--out', out])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/\.html/),
    });
  expect(project.read()).toBe(sampleHistory);
});

// util-linux's `script` gives the command a terminal.
test.runIf(process.platform === 'linux').each([
  ['linux', 'xdg-open'],
  ['darwin', 'open'],
])('as on %s, %s opens the page from a terminal, and only from one', async (platform, opener) => {
  const project = createProject({
    files: {
      ...files,
      [`bin/${opener}`]: '#!/bin/sh\necho "$1" >> opened\n',
      'platform.cjs': `Object.defineProperty(process, 'platform', { value: '${platform}' })`,
    },
  });
  chmodSync(project.path(`bin/${opener}`), 0o755);
  const env = {
    ...project.env,
    PATH: `${project.path('bin')}:${project.env.PATH}`,
    PROGRAM: program,
  };
  project.rrr(['view', '--out', 'piped.html'], { env });
  for (const flags of ['--out quiet.html --no-open', '--out shown.html'])
    spawnSync('script', ['-qec', `node -r ./platform.cjs "$PROGRAM" view ${flags}`, '/dev/null'], {
      cwd: project.root,
      env,
    });
  await expect
    .poll(() => project.read('opened'), { timeout: 10_000 })
    .toBe(`${project.path('shown.html')}\n`);
});

test.each([
  ['2026-03-01', '2026-03-09', 9, '2026-03-01', '2026-03-01'],
  ['2026-03-04', '2026-05-21', 12, '2026-03-02', '2026-03-08'],
  ['2024-02-10', '2026-05-21', 28, '2024-02-01', '2024-02-29'],
  ['2015-06-01', '2026-01-01', 12, '2015-01-01', '2015-12-31'],
])('the chart divides %s to %s into %i periods', (first, last, count, since, until) => {
  const periods = periodsBetween(first, last);
  expect(periods).toHaveLength(count);
  expect(periods[0]).toEqual({ since, until });
});
