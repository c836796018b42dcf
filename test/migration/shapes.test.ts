import { expect, test } from 'vitest';
import { emptyHistory } from '../../src/history/format.js';
import { readKnowledge } from '../../src/history/knowledge.js';
import { importLog } from '../../src/migration/import-log.js';
import { headingsOf, read } from '../sharing/histories.js';
import { lostLines } from '../sharing/lost-lines.js';

/** Also checks that no line is lost, and that a second run changes nothing. */
async function migrate(log: string) {
  const { history } = await importLog(read(emptyHistory('shop')), log, 'log.md');
  const text = history.bytes.toString();
  expect(lostLines(log, text)).toEqual([]);
  expect((await importLog(history, log, 'log.md')).history.bytes.toString()).toBe(text);
  return text;
}

const otherOf = (text: string) => text.split('## 其他内容')[1] ?? '';
const recordWith = (text: string, words: string) =>
  text
    .split(/^(?=##?#? )/m)
    .find((block) => block.includes(words))!
    .split('\n')[0];

test.each([
  ['# 2026-01-14 登录', '2026-01-14｜登录'],
  ['## 2025/6/3：登录', '2025-06-03｜登录'],
  ['### 2020.10.21 - 登录', '2020-10-21｜登录'],
  ['#### 2024年12月18日 登录', '2024-12-18｜登录'],
  ['## ２０２４年１２月１８日　登录', '2024-12-18｜登录'],
  ['##2024-12-18登录', '2024-12-18｜登录'],
  ['## 20250603 登录', '2025-06-03｜登录'],
  ['## 2/27/2025 Login', '2025-02-27｜Login'],
  ['## 27.02.2025 Login', '2025-02-27｜Login'],
  ['## Monday, March 3rd, 2025 — Login', '2025-03-03｜Login'],
  ['## 3 Mar 2025, 2:05 PM: Login', '2025-03-03 14:05｜Login'],
  ['## 登录（2026-03-26）', '2026-03-26｜登录'],
  ['## Login - 2026-03-26 09:05', '2026-03-26 09:05｜Login'],
  ['## Session 4 – 2026-03-26 – Login', '2026-03-26｜Session 4 Login'],
  ['## [1.2.0] - 2026-03-26', '2026-03-26｜[1.2.0] 正文在这里'],
  ['## 【2026-03-26】登录', '2026-03-26｜登录'],
  ['## 📅 **2026-03-26** 登录', '2026-03-26｜登录'],
  ['## **2026-03-26 登录**', '2026-03-26｜登录'],
  ['## 2026-03-26 周四 下午 3:20 登录', '2026-03-26 15:20｜登录'],
  ['## 2026-03-26 (14:30) 登录', '2026-03-26 14:30｜登录'],
  ['## 2026-03-26T14:30:05+08:00 登录', '2026-03-26 14:30｜登录'],
  ['## 2026-03-26 14:30 UTC Login', '2026-03-26｜14:30 UTC Login'],
  ['## 2026-03-26 25:61 登录', '2026-03-26｜25:61 登录'],
  ['## 2026-01-14 (晚上 3)', '2026-01-14｜(晚上 3) 正文在这里'],
  ['## 2026-01-14', '2026-01-14｜正文在这里'],
  ['## 2026-01-14 | main | 登录', '2026-01-14｜main | 登录'],
  ['## 2026-01-14 10:00 | claude code | 登录', '2026-01-14 10:00｜Claude Code｜登录'],
  ['## 2026-01-14 Codex 的沙箱', '2026-01-14｜Codex 的沙箱'],
  ['## 2025/5/2 - 5/13 联机', '2025-05-02｜2025/5/2 - 5/13 联机'],
  ['## Week of 2025-02-10', '2025-02-10｜Week of 2025-02-10'],
  ['时间：2025-01-05 09:00\n主题：发布', '2025-01-05 09:00｜发布'],
  ['- 2025-01-05 前端联调', '2025-01-05｜前端联调'],
  ['## 3/4/2025 Login', '3/4/2025 Login'],
  ['## 3月30日 登录', '3月30日 登录'],
  ['## 登录\n\n**日期**：2026-01-14 10:00', '2026-01-14 10:00｜登录'],
  ['## Login\n\n- Author: ops\n- Date: 2026-01-14', '2026-01-14｜Login'],
  [
    '### Decision\n[2025-05-13 19:34:37] - Use Flask for the API.',
    '2025-05-13 19:34｜Use Flask for the API',
  ],
  ['2026-01-14 登录\n==========', '2026-01-14｜登录'],
  ['- 2020.10.21 完成登录；顺手改了别的', '2020-10-21｜完成登录；顺手改了别的'],
  [
    '*   [2025-05-13 19:11:35] - 选择 [Flask](https://example.com)。',
    '2025-05-13 19:11｜选择 Flask',
  ],
  ['- [x] **2025-05-13**: Ship List<T>', '2025-05-13｜Ship `List<T>`'],
  ['1. Ship login (2025-05-13)', '2025-05-13｜Ship login'],
  ['[2025-08-16 20:26:40] - **Completed: login**', '2025-08-16 20:26｜Completed: login'],
  ['2025-08-16 20:26', '2025-08-16 20:26｜正文在这里'],
  ['日期：2025-08-16', '2025-08-16｜正文在这里'],
  ['2025-08-16 | fix/login | Retry twice', '2025-08-16｜fix/login | Retry twice'],
  ['| 日期 | 内容 |\n|---|---|\n| 2025-08-16 | 登录 |', '2025-08-16｜登录'],
])('%j is the record %j', async (start, heading) => {
  expect(headingsOf(await migrate(`${start}\n正文在这里\n`))).toEqual([heading]);
});

test.each([
  '## YYYY-MM-DD 标题\n\n- 做了什么',
  '## 模板\n\n```markdown\n## 2025-01-01 示例\n- 2025-01-01 示例\n```',
  '<!--\n## 2025-01-01 示例\n-->',
  '---\ndate: 2025-01-01\n---\n\n笔记',
  '# 笔记\n\n> 最后更新：2026-03-26\n\n## 当前状态（更新于 2026-03-26）\n\n正常',
  '## 1.1 安装\n\n甲\n\n## 1.2 配置\n\n乙\n\n## 2.1 使用\n\n丙',
  '## 导出 report-2025-01-01.csv\n\n- 见 https://example.com/2025/01/01/post\n- 3.5 倍加速\n- 10.0.0.1 是网关',
  '## 2025-13-45 不是日期\n\n- 上线截止 2025-06-01\n- 2025-06-01 前要完成备案\n- 1.2.3 fixed it',
])('%j is kept, and is no record', async (log) => {
  expect(headingsOf(await migrate(`${log}\n`))).toEqual([]);
});

test('any order becomes newest first, and repeated headings are numbered', async () => {
  const entries = [
    '2025-01-02 甲',
    '2025-01-03 09:00 乙',
    '2025-01-01 丙',
    '2025-01-03 丁',
    '2025-01-02 甲',
    '2025-01-03 18:00 戊',
  ];
  const text = await migrate(
    entries.map((entry, index) => `## ${entry}\n正文 ${index}\n`).join(''),
  );
  expect(headingsOf(text)).toEqual([
    '2025-01-03 18:00｜戊',
    '2025-01-03 09:00｜乙',
    '2025-01-03｜丁',
    '2025-01-02｜甲',
    '2025-01-02｜甲 (2)',
    '2025-01-01｜丙',
  ]);
  expect(recordWith(text, '正文 4')).toBe('### 2025-01-02｜甲');
});

test('one date settles the order of day and month for the log, and contrary ones settle nothing', async () => {
  const headings = async (...dates: string[]) =>
    headingsOf(await migrate(dates.map((date) => `## ${date} x\n`).join('')));
  expect(await headings('3/4/2025', '2/27/2025')).toEqual(['2025-03-04｜x', '2025-02-27｜x']);
  expect(await headings('3/4/2025', '27/2/2025')).toEqual(['2025-04-03｜x', '2025-02-27｜x']);
  expect(await headings('3/4/2025', '27/2/2025', '2/28/2025')).toEqual([
    '2025-02-28｜x',
    '2025-02-27｜x',
    '3/4/2025 x',
  ]);
});

test('a date without a year stays as written, unless it stands under a year', async () => {
  expect(headingsOf(await migrate('# 日志\n## 3.30\n修了登录\n## 4.2 支付\n接好了\n'))).toEqual([
    '4.2 支付',
    '3.30 修了登录',
  ]);
  expect(headingsOf(await migrate('# 日志 2025-03-30\n3.30\n爬虫\n\n3.31 入库\n'))).toEqual([
    '3.30 爬虫',
    '3.31 入库',
  ]);
  expect(headingsOf(await migrate('## 2025-04-03 a\n## 4月2日 b\n'))).toEqual([
    '2025-04-03｜a',
    '4月2日 b',
  ]);
  const text = await migrate('# 2024年\n## 12月30日 甲\n# 2025年3月\n- 3/4 乙\n- 3/5 丙\n');
  expect(headingsOf(text)).toEqual(['2025-03-05｜丙', '2025-03-04｜乙', '2024-12-30｜甲']);
});

test('subsections and dates inside an entry stay in it; standing sections do not', async () => {
  const text = await migrate(
    '# 日志（始于 2025-01-01）\n## 项目概述\n电商\n## 2025-01-02 排期\n### 里程碑\n- 2025-04-01 上线\n- 2025-05-01 复盘\n#### 风险\n人手\n### 测试结果（2025-01-02）\n通过\n## 待办\n- 补文档\n## 2025-01-03 评审\n过了\n## 常用命令\n```sh\n# 构建\nmake\n```\n',
  );
  expect(headingsOf(text)).toEqual(['2025-01-03｜评审', '2025-01-02｜排期']);
  expect(text).toContain('#### 里程碑\n- 2025-04-01 上线\n- 2025-05-01 复盘\n##### 风险');
  expect(otherOf(text)).toMatch(
    /### 项目概述\n\n电商\n\n### 待办\n\n- 补文档\n\n### 常用命令\n\n```sh\n# 构建\n/,
  );
});

test('a date in the title alone dates the whole log, or its timed headings', async () => {
  expect(headingsOf(await migrate('# 会话记录 2025-06-03\n## 背景\n甲\n## 结论\n乙\n'))).toEqual([
    '2025-06-03｜会话记录',
  ]);
  const text = await migrate('# 2025/6/3\n## 09:10 晨会\n甲\n## 14:30 联调\n乙\n## 小结\n丙\n');
  expect(headingsOf(text)).toEqual([
    '2025-06-03 14:30｜联调',
    '2025-06-03 09:10｜晨会',
    '2025-06-03｜小结',
  ]);
});

test('undated entries of a series are records without a date', async () => {
  const text = await migrate(
    '## 时间线\n### 阶段1：计划（2026-03-26）\n甲\n### 阶段2：数据\n乙\n## 文件清单\n### 新建\n丙\n## 会话记录\n### 修登录\n丁\n',
  );
  expect(headingsOf(text)).toEqual(['2026-03-26｜阶段1：计划', '修登录', '阶段2：数据']);
  expect(otherOf(text)).toContain('### 文件清单\n\n#### 新建\n丙');
});

test('headings that recur after each entry are its parts, whatever their level', async () => {
  const parts = (n: number) => `## Done\n- done ${n}\n## Next\n- next ${n}\n`;
  const text = await migrate(
    `# Progress\n${parts(0)}\n[2025-08-16 20:00:00] - One\n${parts(1)}\n[2025-08-17 20:00:00] - Two\n${parts(2)}`,
  );
  expect(['next 0', 'next 1', 'done 2'].map((words) => recordWith(text, words))).toEqual([
    '### Next',
    '### 2025-08-16 20:00｜One',
    '### 2025-08-17 20:00｜Two',
  ]);
  const sloppy = await migrate(`## 2025-01-01 a\n${parts(1)}## 2025-01-02 b\n${parts(2)}`);
  expect(recordWith(sloppy, 'next 1')).toBe('### 2025-01-01｜a');
});

test('a bullet keeps what is nested in it, and lends its date to nothing else', async () => {
  const text = await migrate(
    '## 进展\n- 三月\n    - 2025-03-01 甲\n        - 细节\n        - 2025-04-01 再看\n    - 没日期\n- 2025-03-02\n- 乙\n- 2025-03-03 丙\n\n结尾的话\n',
  );
  expect(headingsOf(text)).toEqual(['2025-03-03｜丙', '2025-03-02｜乙', '2025-03-01｜甲']);
  expect(text).toContain('\n- 2025-03-01 甲\n    - 细节\n    - 2025-04-01 再看\n');
  expect(otherOf(text)).toMatch(/没日期[^]*结尾的话/);
});

test('a fence or a comment that nobody closed hides no entry', async () => {
  const text = await migrate(
    '## 2025-01-01 a\n```js\nx()\n## 2025-01-02 b\n```sh\n# y\n```\n## 2025-01-03 c\n<!-- 草稿\n<<<<<<< HEAD\n## 2025-01-04 d\n',
  );
  expect(headingsOf(text).map((heading) => heading.at(-1))).toEqual(['d', 'c', 'b', 'a']);
  expect(read(text).conflictLine).toBeUndefined();
});

test("an old history's knowledge stays knowledge, and its records keep their fields", async () => {
  const text = await migrate(
    '# 对话历史\n## 项目认知\n### 一、当前有效的关键决策\n- 用 Vite（来源：2025/1/2 | codex | 选型）\n## 用户约定与项目约束\n- 中文注释\n## 会话记录\n### 2025/1/2 | codex | 选型\n- 关键词：Vite\n',
  );
  expect(readKnowledge(read(text))).toMatchObject([
    { section: 'decisions', text: '用 Vite', sources: headingsOf(text) },
    { section: 'constraints', text: '中文注释' },
  ]);
});
