import { cpSync, existsSync } from 'node:fs';
import { spawnSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import * as library from '../../src/index.js';
import { operationNames } from '../../src/operations/catalog.js';
import { createProject, historyName, program } from '../support/project.js';
import { sampleHistory, sampleRecord } from '../support/sample.js';

const withSample = () => createProject({ files: { [historyName]: sampleHistory } });
const recordFlags = [
  'record',
  '--topic',
  '强推',
  '--keywords',
  'git，push、rebase',
  '--problem',
  '历史被覆盖',
  '--conclusion',
  '--force 一律禁用',
];

test('the library exports only what it documents', () => {
  expect(Object.keys(library).sort()).toEqual(['Refusal', 'classify', 'openHistory']);
});

test.each(operationNames)('%s has help with an example', (name) => {
  const { status, stdout } = createProject({ git: false }).rrr([...name.split(' '), '--help']);
  expect(status).toBe(0);
  expect(stdout).toMatch(new RegExp(`^Example: .*rrr ${name}`, 'm'));
});

test('record takes flags, and prints the place', () => {
  const project = withSample();
  const { status, stdout } = project.rrr(['-C', project.root, ...recordFlags], {
    cwd: '..',
    env: { CLAUDE_CODE_SESSION_ID: 'a' },
  });
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /^Added \.Codex\/对话历史\.md:25 {2}[\d :-]+｜Claude Code｜强推 {2}\[[0-9a-f]{8}\]\nKnowledge unchanged\.\n$/,
  );
  expect(project.read()).toContain(
    '- 关键词：git、push、rebase\n- 核心问题与结论：历史被覆盖 → --force 一律禁用\n',
  );
});

test.each([
  [['recrod'], /no command "recrod"\. Did you mean record\?/],
  [['record', '--topik', 'x'], /no flag --topik\. Did you mean --topic\?/],
  [['record', '--topic', '--problem', 'x'], /--topic needs a value/],
  [['record', '--topic', 'two', 'words'], /quotes/],
  [['record', '--topic', 'a', '--topic', 'b'], /given twice/],
  [[...recordFlags, '--host', 'gemini'], /host must be claude or codex/],

  [['record', '--input', 'missing.json'], /missing\.json does not exist/],
  [['show'], /ids is missing/],
  [['show', 'nothing'], /No record is known as "nothing"/],
  [['show', '金额精度', '--around', 'two'], /around must be a whole number/],
  [['knowledge', 'add', '--section', 'lessons', '--text', '经验'], /needs `source`/],
  [['knowledge', '-C', 'nowhere'], /not a folder/],
  [['grep', '('], /refused the pattern/],
])('misuse exits 2 with advice: %j', (args, message) => {
  const project = withSample();
  const result = project.rrr(args);
  expect(result).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
  expect(result.stderr).not.toMatch(/\n +at /);
  expect(project.read()).toBe(sampleHistory);
});

test('a fault of the program has its own exit code, and RRR_DEBUG=1 shows where it lies', () => {
  const project = withSample();
  project.write('break.cjs', 'String.prototype.normalize = () => null.oops;');
  const env = { NODE_OPTIONS: '--require ./break.cjs' };
  const plain = project.rrr(['classify', 'hello'], { env });
  expect(plain).toMatchObject({ status: 3, stderr: expect.stringContaining('a fault in rrr') });
  expect(plain.stderr).not.toMatch(/\n +at /);
  expect(project.rrr(['classify', 'hello'], { env: { ...env, RRR_DEBUG: '1' } })).toMatchObject({
    status: 3,
    stderr: expect.stringMatching(/TypeError[^]*\n +at .*break\.cjs/),
  });
});

describe('--input', () => {
  const json = JSON.stringify(sampleRecord(), null, 2);

  test.each([
    ['a BOM and CRLF', `\ufeff${json.replaceAll('\n', '\r\n')}`],
    ['a comment and a trailing comma', `// 记录\n${json.replace(/\n}$/, ',\n}')}`],
    [
      'a list as one text, a null and a full host name',
      JSON.stringify(sampleRecord({ keywords: '缓存, singleflight', output: null, host: 'Codex' })),
    ],
  ])('reads %s', (_name, input) => {
    const project = withSample();
    expect(project.rrr(['record', '--input', '-'], { input }).status).toBe(0);
    expect(project.read()).toContain(
      '｜Codex｜缓存击穿\n\n- 关键词：缓存、singleflight\n- 核心问题与结论：热点键',
    );
  });

  test.each([
    ['', /is empty/],
    [json.slice(0, -9), /not valid JSON.*line \d/],
    [json.replace('{', '{"topic": "另一个",'), /"topic" twice/],
    [Buffer.from(`\ufeff${json}`, 'utf16le'), /not UTF-8/],
    [`\`\`\`json\n${json}\n\`\`\``, /Markdown fence/],
    ['[1]', /must be an object/],
    ['{"topic": 5, "keywords": [{}]}', /topic must be text; keywords\.0 must be text/],
    ['{"title": "x"}', /no field "title"/],
  ])('refuses what is not the input (%#)', (input, message) => {
    expect(withSample().rrr(['record', '--input', '-'], { input })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
  });
});

test('show prints whole records, with neighbours', () => {
  const { records } = withSample()
    .rrr(['show', '2026-03-08 14:05｜Codex｜回调重复入账', '--around', '1', '--json'])
    .json();
  expect(records.map(({ text }) => text).join('\n\n')).toBe(
    sampleHistory.slice(sampleHistory.indexOf('### 2026')).trimEnd(),
  );
});

describe('grep', () => {
  test('groups matches by record, and exits 1 without any', () => {
    const project = withSample();
    const { hits, elsewhere } = project.rrr(['grep', 'setnx|Money', '--json']).json();
    expect(hits).toMatchObject([
      { line: 25, matches: [{ line: 29 }] },
      {
        heading: '2026-03-07 09:30｜Claude Code｜金额精度',
        matches: [{ text: '- 关键词：金额、Money' }],
      },
    ]);
    expect(elsewhere).toMatchObject([{ line: 15 }]);
    expect(project.rrr(['grep', 'absent']).status).toBe(1);
  });

  test('never hands the pattern to a shell or takes it for a flag', async () => {
    const project = withSample();
    for (const pattern of ['$(touch ran)', '--files'])
      expect((await project.history.grep(pattern)).hits).toEqual([]);
    expect(existsSync(project.path('ran'))).toBe(false);
  });

  test('says so when ripgrep is missing', () => {
    const project = withSample();
    const copy = join(project.sandbox, 'program');
    cpSync(dirname(program), copy, { recursive: true });
    const options = {
      cwd: project.root,
      env: { ...project.env, PATH: copy },
      encoding: 'utf8',
    } as const;
    const result = spawnSync(process.execPath, [join(copy, 'rrr.cjs'), 'grep', 'a'], options);
    expect(result).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('`rg` is not on PATH'),
    });
  });
});
