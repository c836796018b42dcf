import { expect, test } from 'vitest';
import { readmeSummary } from '../../src/inventory/readme-summary.js';
import { createProject } from '../support/project.js';

async function migrated(log: string) {
  const { history } = createProject({ files: { 'log.md': log } });
  await history.migrate(['log.md']);
  const { records } = await history.log();
  return { history, records, topics: records.map(({ heading }) => heading.split('｜').at(-1)) };
}

test.each([
  ['downwards', ['03-01 Kickoff', '03-02 Schema', '03-02 Queries', '03-02 Release']],
  ['upwards', ['03-02 Release', '03-02 Queries', '03-02 Schema', '03-01 Kickoff']],
])('a log that grows %s resumes at its latest entry', async (_, entries) => {
  const { topics } = await migrated(
    entries.map((entry) => `## 2026-${entry}\n\nDone.\n`).join('\n'),
  );
  expect(topics).toEqual(['Release', 'Queries', 'Schema', 'Kickoff']);
});

test("a day's file gives a record for each topic, but not for each part of one", async () => {
  const day = await migrated(
    '# 2026-05-06 开发日志\n\n## 登录超时\n\n提前刷新。\n\n## 分页导出\n\n每页五百行。\n',
  );
  expect(day.topics.sort()).toEqual(['分页导出', '登录超时']);
  const parts = await migrated(
    '# 2026-05-06\n\n## Summary\n\nPaged the export.\n\n## Next steps\n\nShip it.\n',
  );
  expect(parts.topics).toHaveLength(1);
});

test.each(['## Decision\n\n', '## Decision Outcome\n\n', '## 决策\n\n', '**Decision:** '])(
  'a decision record is summed up by what stands under %j',
  async (title) => {
    const { records } = await migrated(
      `# Job queue\n\nDate: 2026-02-10\n\n## Context\n\nExports time out.\n\n${title}Keep jobs in Postgres.\n\n## Consequences\n\nNo new service.\n`,
    );
    expect(records).toMatchObject([{ summary: 'Keep jobs in Postgres.' }]);
  },
);

test('undated next steps are offered on resuming', async () => {
  const { history } = await migrated('# Handoff\n\n## Next steps\n\n- Retry the failed exports.\n');
  expect((await history.context('where did we leave off')).nextSteps).toMatchObject([
    { text: expect.stringContaining('Retry the failed exports') },
  ]);
});

test.each([
  ['{"id":1,"title":"Round prices"}\n{"id":2,"title":"Retry"}\n', /is JSON.*record --input/],
  ['[\n  {\n    "title": "Round prices"\n  }\n]\n', /is JSON/],
  ['{"type":"user","sessionId":"a","message":{}}\n', /is a conversation.*rrr backfill/],
  ['_**User**_\n\nHi\n\n_**Assistant**_\n\nHello\n\n'.repeat(2), /is a conversation/],
  ['> fix it\n\n⏺ Done.\n\n'.repeat(2), /is a conversation/],
  ['用户：改一下\n助手：好\n'.repeat(2), /is a conversation/],
])('%j is refused with the right command', async (log, message) => {
  await expect(migrated(log)).rejects.toThrow(message);
});

test.each([
  [
    '# Shop\n\nHave feedback? Please open an issue.\n\nA till for small shops.\n',
    'A till for small shops.',
  ],
  ['# Shop\n\n## Install\n\nRun the script.\n', ''],
  ['# Shop\n\n## About\n\nA till.\n', 'A till.'],
])('the overview of %j is %j', (readme, summary) => {
  expect(readmeSummary(readme)).toBe(summary);
});
