import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  truncateSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createProject, historyName, program, type TestProject } from '../support/project.js';
import { sampleHistory, sampleRecord } from '../support/sample.js';

const input = JSON.stringify(sampleRecord());
const gbk = Buffer.from('2320b6d4bbb0c0facab70a', 'hex');

test.each([
  ['GBK', gbk, /not UTF-8.*migrate --encoding/],
  ['UTF-16', Buffer.from(`\ufeff${sampleHistory}`, 'utf16le'), /not UTF-8.*migrate --encoding/],
  ['UTF-16 without a mark', Buffer.from('# History\n', 'utf16le'), /not UTF-8/],
  ['bare CR line ends', Buffer.from(sampleHistory.replaceAll('\n', '\r')), /bare CR/],
])('a history in %s is never taken for empty', async (_name, bytes, message) => {
  const project = createProject({ files: { [historyName]: bytes } });
  await expect(project.history.knowledge()).rejects.toThrow(message);
  await expect(project.history.record(sampleRecord())).rejects.toThrow(message);
  expect(readFileSync(project.path())).toEqual(bytes);
});

test.each([
  [
    'conflict markers',
    `${sampleHistory}<<<<<<< HEAD\na\n=======\nb\n>>>>>>> other\n`,
    /:\d+ has git conflict markers.*rrr resolve/,
  ],
  ['a later format', `<!-- rrr-format: 2 -->\n${sampleHistory}`, /format 2.*Upgrade/],
  ['an old structure', '# 日志\n\n## 2025/6/3\n\n训练模型\n', /rrr migrate/],
])('with %s, reads warn and writes refuse', async (_name, text, message) => {
  const project = createProject({ files: { [historyName]: text } });
  expect(project.rrr(['knowledge'])).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(message),
  });
  await expect(project.history.record(sampleRecord())).rejects.toThrow(message);
  expect(project.read()).toBe(text);
});

test('a history over 256 MB is refused', async () => {
  const project = createProject({ files: { [historyName]: sampleHistory } });
  truncateSync(project.path(), 256 * 1024 * 1024 + 1);
  await expect(project.history.record(sampleRecord())).rejects.toThrow('256 MB');
});

describe.skipIf(process.platform === 'win32')('on a POSIX disk', () => {
  function expectUntouched(
    project: TestProject,
    result: { status: number | null; stderr: string },
    message: RegExp,
  ) {
    expect(result).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
    expect(project.read()).toBe(sampleHistory);
    expect(readdirSync(project.path('.Codex'))).toEqual(['对话历史.md']);
  }

  test('a write that runs out of room changes nothing', () => {
    const project = createProject({ files: { [historyName]: sampleHistory } });
    const command = [
      '-c',
      'ulimit -f 1; exec "$@"',
      'sh',
      process.execPath,
      program,
      'record',
      '--input',
      '-',
    ];
    expectUntouched(
      project,
      spawnSync('sh', command, { cwd: project.root, env: project.env, input, encoding: 'utf8' }),
      /disk is full/,
    );
  });

  test.each([
    ['folder', 0o555, 0o666],
    ['file', 0o777, 0o444],
  ])('a read-only %s changes nothing', (_name, folderMode, fileMode) => {
    const project = createProject({ files: { [historyName]: sampleHistory } });
    // Root may write anywhere, so it runs a copy of the program as nobody.
    const copy = join(project.sandbox, 'program');
    cpSync(dirname(program), copy, { recursive: true });
    chmodSync(project.sandbox, 0o755);
    chmodSync(project.path(), fileMode);
    chmodSync(project.path('.Codex'), folderMode);
    const start = 'if (process.getuid() === 0) process.setuid(65534); require(process.argv[1])';
    const result = spawnSync(
      process.execPath,
      ['-e', start, join(copy, 'rrr.cjs'), 'record', '--input', '-'],
      {
        cwd: project.root,
        env: project.env,
        input,
        encoding: 'utf8',
      },
    );
    chmodSync(project.path('.Codex'), 0o755);
    expectUntouched(project, result, /read-only.*MCP tool/);
  });

  test('a write keeps the mode and the link', async () => {
    const project = createProject({
      files: { 'docs/对话历史.md': sampleHistory, '.Codex/.keep': '' },
    });
    chmodSync(project.path('docs/对话历史.md'), 0o640);
    symlinkSync('../docs/对话历史.md', project.path());
    expect((await project.history.record(sampleRecord())).file).toBe('docs/对话历史.md');
    expect(lstatSync(project.path()).isSymbolicLink()).toBe(true);
    expect(statSync(project.path()).mode & 0o777).toBe(0o640);
    expect(project.read()).toContain('缓存击穿');
  });

  test.each(['../../home/对话历史.md', '../.git/对话历史.md', '../README.md'])(
    'a history linked to %s is refused',
    async (target) => {
      const project = createProject({ files: { '.Codex/.keep': '', 'README.md': '' } });
      symlinkSync(target, project.path());
      await expect(project.history.record(sampleRecord())).rejects.toThrow('is a link');
      await expect(project.history.knowledge()).rejects.toThrow('is a link');
    },
  );
});
