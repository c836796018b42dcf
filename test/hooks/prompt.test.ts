import { expect, test } from 'vitest';
import { converse } from '../support/hook.js';
import { createProject, historyName as H } from '../support/project.js';
import { sampleHistory } from '../support/sample.js';

const setUp = (history = sampleHistory) => converse(createProject({ files: { [H]: history } }));
const similarRecords = (amount: number) =>
  Array.from(
    { length: amount },
    (_, at) =>
      `\n### 2026-01-${10 + at} 10:00｜Codex｜场景重建 贴图丢失 ${at}\n\n- 关键词：场景重建、贴图\n- 结论与决策：${'贴图路径要先转成绝对路径，'.repeat(40)}\n- 遗留事项：${'再查一遍法线，'.repeat(50)}\n`,
  ).join('');

test('looking back gets the ranked hits with their places', () => {
  const { context } = setUp().prompt('之前回调重复入账是怎么解决的？');
  expect(context).toMatch(
    /^<project-history>[^]*\n\.Codex\/对话历史\.md:25 .*回调重复入账.*\n {2}用 Redis SETNX 去重/,
  );
});

test('a request with no subject gets the unfinished work', () => {
  expect(setUp().prompt('继续上次的').context).toContain('Unfinished: 给去重键加过期时间');
});

test('the words after a command are what is searched', () => {
  expect(setUp().prompt('/rrr-context-history 查一下金额精度').context).toMatch(
    /Best matches.*\n.*金额精度/,
  );
});

test('looking back in vain says so', () => {
  expect(setUp().prompt('What did we decide about kubernetes last time?').context).toMatch(
    /^\[rrr\] No record.*$/,
  );
});

test('a faint match is offered as one', () => {
  expect(setUp().prompt('之前 kafka 的回滚是怎么做的').context).toMatch(
    /may be unrelated|No record/,
  );
  expect(setUp().prompt('之前回调重复入账是怎么解决的').context).not.toContain('may be unrelated');
});

test('hits take 4,000 bytes at most', () => {
  const { context } = setUp(sampleHistory + similarRecords(10)).prompt(
    '之前场景重建的贴图为什么丢失',
  );
  expect(context).toContain('贴图路径');
  expect(Buffer.byteLength(context)).toBeLessThanOrEqual(4000);
});

test('what the conversation holds is not sent again', () => {
  const claude = setUp();
  claude.start();
  expect(claude.prompt('之前回调重复入账是怎么解决的？').stdout).toBe('');
});

test.each([
  ['把这次的结论归档一下', 'explicit-archive'],
  ['$session-log 主题', 'explicit-archive'],
  ['今天先到这，收工', 'auto-archive'],
  ['Please clean up the project history', 'maintain'],
])('%s gets one line naming %s', (prompt, mode) => {
  expect(setUp().prompt(prompt).context).toMatch(
    new RegExp(`^\\[rrr\\] .*mode: ${mode}.*SKILL\\.md.*$`),
  );
});

test.each(['继续', '好的', '帮我看一下这个', 'Write a haiku about autumn', '这次别记录', ''])(
  '%j gets nothing',
  (prompt) => {
    expect(setUp().prompt(prompt).stdout).toBe('');
  },
);

test('an ordinary prompt gets a line each for three strong matches at most, once', () => {
  const claude = setUp(sampleHistory + similarRecords(10));
  const lines = claude.prompt('场景重建贴图丢失').context.split('\n');
  expect(lines.filter((line) => line.includes('贴图'))).toEqual(
    Array(3).fill(expect.stringMatching(/^\.Codex.*:\d+ /)),
  );
  expect(claude.prompt('场景重建贴图丢失').stdout).toBe('');
  claude.start('compact');
  expect(claude.prompt('之前场景重建贴图为什么丢失').context).toContain('贴图');
});

test('a request beside a 1 MB paste is answered', () => {
  const paste = '2026-03-08 10:00:00 INFO worker started\n'.repeat(26_000);
  expect(setUp().prompt(`${paste}\n之前回调重复入账是怎么解决的？`).context).toContain(
    'Redis SETNX',
  );
  expect(setUp().prompt(`NotifyController 回调又重复入账了\n${paste}`).context).toMatch(
    /Possibly related[^]*Redis SETNX/,
  );
});
