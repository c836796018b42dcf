import { existsSync, mkdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { classify } from '../../src/index.js';
import { createProject, historyName, ignoresCase, type TestProject } from '../support/project.js';
import { sampleHistory, sampleRecord } from '../support/sample.js';
import { headingsOf, record, withRecords } from '../sharing/histories.js';

const oldHome = '.claude/对话历史.md';
const stray = '.Codex/项目上下文.md';
const log = (day: number, topic: string) =>
  `# 日志\n\n## 2025-01-0${day} ${topic}\n\n${topic}的细节\n`;
const isLinux = process.platform === 'linux';

async function expectSettled(project: TestProject, input = {}) {
  const before = project.read();
  expect(await project.history.migrate(input)).toMatchObject({
    status: 'unchanged',
    backup: undefined,
  });
  expect(project.read()).toBe(before);
}

test('an old structure, the old home and a stray context file become one history', async () => {
  const files = {
    [historyName]: log(1, '立项'),
    [oldHome]: log(2, '选型'),
    [stray]: '# 上下文\n\n部署在边缘节点\n',
  };
  const project = createProject({ files });
  await project.history.migrate({ dryRun: true });
  for (const [name, text] of Object.entries(files)) expect(project.read(name)).toBe(text);

  const { backup, sources } = await project.history.migrate();
  expect(sources.map(({ fate }) => fate)).toEqual(['in-place', 'pointer', 'removed']);
  expect(headingsOf(project.read())).toEqual(['2025-01-02｜选型', '2025-01-01｜立项']);
  expect(project.read(oldHome)).toContain('`.Codex/对话历史.md`');
  expect(existsSync(project.path(stray))).toBe(false);
  for (const [name, text] of Object.entries(files))
    expect(readFileSync(join(backup!, name), 'utf8')).toBe(text);
  if (isLinux) expect(statSync(join(backup!, oldHome)).mode & 0o077).toBe(0);
  expect(project.rrr(['search', '边缘节点']).stdout).toContain('上下文');
  await expectSettled(project);
  expect(await project.history.record(sampleRecord())).toMatchObject({ status: 'added' });
});

test('text appended to the pointer is picked up, though an editor saved it with CRLF', async () => {
  const project = createProject({ files: { [oldHome]: log(1, '立项') } });
  await project.history.migrate();
  const pointer = project.read(oldHome);
  project.write(
    oldHome,
    `\ufeff${pointer}\n${record('2025-02-01 10:00｜Claude Code｜晚到')}`.replaceAll('\n', '\r\n'),
  );
  await project.history.migrate();
  expect(project.read()).toContain(record('2025-02-01 10:00｜Claude Code｜晚到'));
  expect(project.read()).not.toContain('已迁移');
  expect(project.read(oldHome)).toBe(pointer);
});

test('a history in the format moves from the old home as it is', async () => {
  const project = createProject({ name: 'renamed', files: { [oldHome]: sampleHistory } });
  await project.history.migrate();
  expect(project.read()).toBe(sampleHistory);
});

test('a named log stays, changes no old byte of the history, and brings only what is new next time', async () => {
  const windows = (text: string) => text.replaceAll('\n', '\r\n');
  const project = createProject({
    files: { [historyName]: windows(sampleHistory), 'docs/log.md': '## 2025-01-01 立项\n范围\n' },
  });
  expect(project.rrr(['migrate', 'log.md'], { cwd: 'docs' }).stdout).toContain(
    'docs/log.md: 1 new record; left as it is.',
  );
  await expectSettled(project, { files: ['docs/log.md'] });
  project.write('docs/log.md', `${project.read('docs/log.md')}预算\n## 2025-01-02 选型\nVite\n`);
  await project.history.migrate('docs/log.md');
  expect(project.read()).toBe(
    windows(
      `${sampleHistory}\n### 2025-01-02｜选型\n\nVite\n\n### 2025-01-01｜立项\n\n范围\n预算\n`,
    ),
  );
});

test('an oldest-first log is put in order, though the history was not', async () => {
  const files = {
    [historyName]: `${sampleHistory}\n${record('2026-05-01｜乱序')}`,
    [oldHome]: log(1, '立项') + log(2, '选型'),
  };
  const project = createProject({ files });
  await project.history.migrate();
  expect(headingsOf(project.read()).map((heading) => heading.slice(5, 10))).toEqual([
    '05-01',
    '03-08',
    '03-07',
    '01-02',
    '01-01',
  ]);
});

test('entries that an older tool appended under other headings become records', async () => {
  const project = createProject({
    files: {
      [historyName]: `${sampleHistory}\n## 2025-01-01 立项\n\n### 范围\n\n小程序\n\n## 附录\n\n术语\n`,
    },
  });
  await project.history.migrate();
  expect(project.read()).toBe(
    `${sampleHistory}\n### 2025-01-01｜立项\n\n#### 范围\n\n小程序\n\n## 附录\n\n术语\n`,
  );
  await expectSettled(project);
});

test.skipIf(ignoresCase)(
  'two histories in .Codex and .codex are joined (only where case tells them apart)',
  async () => {
    const [a, b] = ['a', 'b'].map((word) => record('2026-04-01 09:00｜Codex｜超时', word));
    const twin = withRecords(sampleHistory, b).replace(
      'TypeScript',
      'TypeScript\n- 有超时（来源：2026-04-01 09:00｜Codex｜超时）',
    );
    const project = createProject({
      files: {
        [historyName]: withRecords(sampleHistory, a),
        '.codex/对话历史.md': twin,
        '.codex/hooks.json': '{}',
      },
    });
    await project.history.migrate();
    expect(project.read()).toBe(
      twin.replaceAll('｜超时', '｜超时 (2)').replace('### 2026-04', `${a}\n$&`),
    );
    expect(
      ['.codex/对话历史.md', '.codex/hooks.json'].map((name) => existsSync(project.path(name))),
    ).toEqual([false, true]);
    expect(await project.history.record(sampleRecord())).toMatchObject({ status: 'added' });
  },
);

test.skipIf(!isLinux)(
  'an old home that links to the history, or out of the project, is left (needs symlinks)',
  async () => {
    for (const target of ['../.Codex/对话历史.md', '../../elsewhere.md']) {
      const project = createProject({
        files: { [historyName]: sampleHistory, '../elsewhere.md': log(1, '别处') },
      });
      mkdirSync(project.path('.claude'));
      symlinkSync(target, project.path(oldHome));
      await expectSettled(project);
    }
  },
);

test('secrets are masked, in topics too, and reported by line without their values', () => {
  const key = `sk-${'aB3dE5fG7h'.repeat(4)}`;
  const project = createProject({
    files: {
      [oldHome]: `- 2025-01-01 ${'配'.repeat(40)}${key}\n- 2025-01-02 上线\n  数据库密码：Zx81kqPw\n`,
    },
  });
  const { stdout, stderr } = project.rrr(['migrate']);
  expect(stdout).toMatch(/Masked 2 secrets[^]*\.md:1 .*\n.*\.md:3 {2}a password[^]*git's history/);
  expect(project.read() + stdout + stderr).not.toMatch(/sk-aB|Zx81/);
  expect(project.read()).toContain('数据库密码：〔已脱敏〕');
});

describe('git-ignored files', () => {
  test('do not move into a shared history unless they are named', async () => {
    const project = createProject({
      files: { '.gitignore': '.claude/\n', [oldHome]: log(1, '私事') },
    });
    expect(project.rrr(['init']).stdout).toContain(`rrr migrate ${oldHome}`);
    expect(await project.history.migrate()).toMatchObject({
      status: 'unchanged',
      warnings: [expect.stringContaining('git ignores')],
    });
    expect(project.read()).not.toContain('私事');
    expect(await project.history.migrate(oldHome)).toMatchObject({
      sources: [{ fate: 'pointer', added: 1 }],
    });
  });

  test('a private install copies a tracked old history, and leaves it as it is', () => {
    const project = createProject({ files: { [oldHome]: log(1, '立项') } });
    project.git('add', '-A');
    project.git('commit', '-qm', 'Start');
    project.rrr(['init', '--local']);
    expect(headingsOf(project.read())).toEqual(['2025-01-01｜立项']);
    expect(project.git('status', '--porcelain')).toBe('');
  });
});

describe('encodings', () => {
  const text = '## 2025-01-01 中文\r\n';
  const gbk = Buffer.concat([Buffer.from('## 2025-01-01 '), Buffer.from('d6d0cec40d0a', 'hex')]);

  test.each([
    ['gbk', gbk],
    ['utf-16le', Buffer.from(text, 'utf16le')],
    ['utf-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ])('%s is refused until it is named, and then converted', async (encoding, bytes) => {
    const project = createProject({ files: { [historyName]: bytes } });
    await expect(project.history.migrate()).rejects.toThrow(/not UTF-8.*--encoding/);
    expect(readFileSync(project.path())).toEqual(bytes);
    await project.history.migrate({ encoding });
    expect(project.read()).toContain('### 2025-01-01｜中文\r\n');
    await expectSettled(project, { encoding });
  });

  test('a history in the format is converted and otherwise left', async () => {
    const project = createProject({
      files: { [historyName]: Buffer.from(`\ufeff${sampleHistory}`, 'utf16le') },
    });
    await project.history.migrate({ encoding: 'utf-16le' });
    expect(project.read()).toBe(sampleHistory);
  });

  test.each(['utf-16le', 'utf-8', 'klingon'])('GBK is not read as %s', async (encoding) => {
    const project = createProject({
      files: { [historyName]: Buffer.concat([gbk, gbk, gbk, gbk]) },
    });
    await expect(project.history.migrate({ encoding })).rejects.toThrow(/encoding/);
  });
});

test.each([
  ['a missing file', {}, ['nowhere.md'], /does not exist/],
  ['a folder', { 'docs/a.md': '' }, ['docs'], /is a folder/],
  [
    'conflict markers',
    { [historyName]: '<<<<<<< HEAD\na\n=======\nb\n>>>>>>> dev\n' },
    [],
    /rrr resolve/,
  ],
  [
    'a log over the limit',
    { 'big.md': Buffer.alloc(101 * 2 ** 20, 'a') },
    ['big.md'],
    /limit of 100 MB/,
  ],
  [
    'a newer format',
    { 'new.md': `<!-- rrr-format: 2 -->\n${sampleHistory}` },
    ['new.md'],
    /format 2/,
  ],
])('%s is refused, and nothing changes', async (_name, files, named, message) => {
  const project = createProject({ files: { ...files, [oldHome]: log(1, '立项') } });
  await expect(project.history.migrate(named)).rejects.toThrow(message);
  expect(project.read(oldHome)).toBe(log(1, '立项'));
});

test('without a backup nothing is migrated', () => {
  const project = createProject({ files: { [oldHome]: log(1, '立项'), blocked: '' } });
  expect(
    project.rrr(['migrate'], { env: { XDG_STATE_HOME: project.path('blocked') } }).status,
  ).toBe(2);
  expect([project.read(oldHome), existsSync(project.path())]).toEqual([log(1, '立项'), false]);
});

test('init migrates, and ends with a prompt that asks for maintenance', () => {
  const project = createProject({ files: { [oldHome]: log(1, '立项') } });
  const last = project.rrr(['init']).stdout.trimEnd().split('\n').at(-1)!;
  const [, english, chinese] = /"(.*)" \((.*)\)$/.exec(last)!;
  expect([english, chinese].map((prompt) => classify(prompt).mode)).toEqual([
    'maintain',
    'maintain',
  ]);
  expect(headingsOf(project.read())).toEqual(['2025-01-01｜立项']);
  expect(project.rrr(['init', '--json']).json().status).toBe('unchanged');
});

test('init installs though an old file cannot be read, and says what to run', () => {
  const project = createProject({ files: { [oldHome]: Buffer.from('d6d0cec4', 'hex') } });
  expect(project.rrr(['init'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('rrr migrate --encoding gbk'),
  });
});

test("a migrated record's summary leaves its old heading out", async () => {
  const { history } = createProject({
    files: { [oldHome]: '## 2025/6/9 锚点别名\n\n要限制循环别名\n' },
  });
  await history.migrate();
  expect((await history.context()).recent).toMatchObject([{ summary: '要限制循环别名' }]);
});
