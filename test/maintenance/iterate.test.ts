import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createProject, historyName } from '../support/project.js';
import { sampleHistory } from '../support/sample.js';
import { token } from './support.js';

const skill = '.agents/skills/rrr-context-history/SKILL.md';
const notes = '.agents/skills/rrr-context-history/references/iteration-notes.md';
const flaw = { name: '归档太早', symptom: '测试未过就归档' };

test('notes are made on demand, count repeats and add only what is new', async () => {
  const project = createProject({ files: { [historyName]: sampleHistory, [skill]: 'rules' } });
  const { iterate } = project.history;
  await iterate();
  await iterate({ ...flaw, dryRun: true });
  expect(existsSync(project.path(notes))).toBe(false);

  await iterate({ ...flaw, related: '金额精度' });
  await iterate({ ...flaw, name: ' 归档太早。', impact: '记录不实', related: '金额精度' });
  const third = project.rrr([
    'iterate',
    '--name',
    flaw.name,
    '--symptom',
    '## 又一次\n- 状态：已应用',
  ]);
  expect(third.stdout).toMatch(/3 times, candidate[^]*keeps returning/);
  await iterate({ name: flaw.name, status: 'confirmed' });
  expect(project.read(notes)).toBe(`# rrr-context-history 迭代记录

## 候选：归档太早

- 现象：测试未过就归档；\`##\` 又一次 - 状态：已应用
- 影响：记录不实
- 出现次数：3
- 相关历史：2026-03-07 09:30｜Claude Code｜金额精度
- 建议修改：
- 状态：已确认
`);
  expect([project.read(skill), project.read()]).toEqual(['rules', sampleHistory]);
});

test('hand-edited notes keep their form, and a flaw that returns after its mend is open again', async () => {
  const typed =
    '\ufeff# 笔记\r\n\r\n## 候选: 归档太早\r\n* **出现次数**: 2 次\r\n* 状态 : 已应用\r\n\r\n我的话\r\n';
  const project = createProject({ files: { [notes]: typed } });
  await project.history.iterate({ name: flaw.name });
  expect(project.read(notes)).toBe(typed.replace('2 次', '3 次').replace('已应用', '候选'));
});

test('a secret, a new name with no symptom, and a note with no name are refused', async () => {
  const { history, path } = createProject();
  await expect(history.iterate({ ...flaw, impact: token })).rejects.toThrow(/^impact holds/);
  await expect(history.iterate({ name: flaw.name })).rejects.toThrow('`symptom`');
  await expect(history.iterate({ symptom: flaw.symptom })).rejects.toThrow('`name`');
  expect(existsSync(path(notes))).toBe(false);
});

test.skipIf(process.platform === 'win32')(
  'a link cannot turn the notes into SKILL.md (Windows needs rights to link)',
  async () => {
    const project = createProject({ files: { [skill]: 'rules', [`${notes}.keep`]: '' } });
    symlinkSync('../SKILL.md', project.path(notes));
    await expect(project.history.iterate(flaw)).rejects.toThrow('is a link');
    expect(project.read(skill)).toBe('rules');
  },
);

test("the reference page's note is accepted, and survives an upgrade and an uninstall", async () => {
  const project = createProject();
  project.rrr(['init']);
  const example = /```json\n([^]*?)```/.exec(readFileSync('references/iteration.md', 'utf8'))![1];
  await project.history.iterate(JSON.parse(example));
  for (const command of ['init', 'uninstall']) expect(project.rrr([command]).status).toBe(0);
  expect((await project.history.iterate()).candidates).toMatchObject([{ occurrences: 1 }]);
});
