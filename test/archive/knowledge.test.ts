import { expect, test } from 'vitest';
import { createProject, historyName } from '../support/project.js';
import { sampleHistory, sampleRecord } from '../support/sample.js';

const oldSource = '（来源：2026-03-07 09:30｜Claude Code｜金额精度）';
const newSource = '（来源：2026-03-08 14:05｜Codex｜回调重复入账）';
const item = `- 金额一律用整数分${oldSource}\n`;
const noted = (text: string, verb: string) =>
  text.replace('加过期时间\n', `加过期时间\n- 认知变更：${verb}「金额一律用整数分」\n`);

test.each([
  [
    'add',
    { section: 'lessons', text: '验签用原始字节' },
    sampleHistory.replace('避坑\n', `避坑\n\n- 验签用原始字节${newSource}\n`),
  ],
  [
    'add',
    { section: 'lessons', text: '金额一律用整数分' },
    sampleHistory.replace(oldSource, oldSource + newSource),
  ],
  ['reinforce', {}, sampleHistory.replace(oldSource, oldSource + newSource)],
  [
    'correct',
    { text: '人民币用整数分' },
    noted(sampleHistory.replace(item, `- 人民币用整数分${oldSource}${newSource}\n`), '更正'),
  ],
  [
    'supersede',
    { text: '金额用 Decimal' },
    noted(sampleHistory.replace(item, `- 金额用 Decimal${newSource}\n`), '替代'),
  ],
  ['retire', {}, noted(sampleHistory.replace(`${item}\n`, ''), '废止')],
] as const)(
  '%s changes only what it must, and is safe to retry (%#)',
  async (move, fields, expected) => {
    const project = createProject({ files: { [historyName]: sampleHistory } });
    const { id } = (await project.history.knowledge('list', { section: 'constraints' })).items[0];
    for (const changed of [true, false]) {
      expect(
        await project.history.knowledge(move, { id, ...fields, source: '回调重复入账' }),
      ).toMatchObject({ changed });
      expect(project.read()).toBe(expected);
    }
  },
);

test('a record and its moves are written together or not at all', async () => {
  const project = createProject({ files: { [historyName]: sampleHistory } });
  const knowledge = [
    { move: 'add', section: 'lessons', text: '热点键要合并回源' },
    { move: 'retire', id: 'ffffffff' },
  ];
  await expect(
    project.history.record(sampleRecord({ verified: '压测', knowledge })),
  ).rejects.toThrow('No knowledge item');
  expect(project.read()).toBe(sampleHistory);
});

test('sections that someone removed come back', async () => {
  const project = createProject({
    files: { [historyName]: '# 对话历史\n\n## 项目认知\n\n### 用户约定与项目约束\n' },
  });
  await project.history.record(sampleRecord({ verified: '压测', promote: 'decisions=合并回源' }));
  expect(
    project
      .read()
      .match(/^#+ \D+$|^- 合并回源/gm)
      ?.join('\n')
      .split(/\n+/)
      .filter(Boolean),
  ).toEqual([
    '# 对话历史',
    '## 项目认知',
    '### 当前有效的关键决策',
    '- 合并回源',
    '### 用户约定与项目约束',
    '## 精炼会话记录（最新在上）',
  ]);
});

test("showing an item's id gives the record behind it", async () => {
  const { history } = createProject({ files: { [historyName]: sampleHistory } });
  const { items } = await history.knowledge();
  expect((await history.show(items[2].id)).records).toMatchObject([{ topic: '金额精度' }]);
});
