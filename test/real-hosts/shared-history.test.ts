import { mkdirSync, renameSync, rmdirSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { historyName } from '../support/project.js';
import { longerHistory, sampleRecord } from '../support/sample.js';
import {
  createHostProject,
  hosts,
  mcp,
  say,
  shell,
  times,
  type Host,
  setUp,
} from './support/harness.js';

const request = sampleRecord({ host: undefined });
const archive = mcp('record', request);
const names = { claude: 'Claude Code', codex: 'Codex' };
const other = (host: Host): Host => (host === 'claude' ? 'codex' : 'claude');

test('each host is handed what the other archived, and the two records differ only in the host', async () => {
  const histories = [];
  for (const host of hosts) {
    const project = await createHostProject();
    const archived = await project.run(host, '记录一下这次的结论', {
      script: [archive, say('已归档。')],
    });
    expect(archived.answer).toBe('已归档。');
    expect(project.read()).toContain(`｜${names[host]}｜${request.topic}`);

    const { turns } = await project.run(other(host), '继续上次的缓存问题');
    expect(turns[0]).toContain(request.conclusion);
    histories.push(project.read().replace(new RegExp(`^### .*｜${names[host]}｜`, 'm'), '### '));
  }
  expect(histories[0]).toBe(histories[1]);
});

describe.each(hosts)('%s', (host) => {
  test.each([
    { place: 'a subfolder', cwd: 'src/pay' },
    { place: 'a path with spaces and Chinese', name: 'Jane Doe/项目 (1)' },
    { place: 'a subfolder of such a path', name: 'Jane Doe/项目 (1)', cwd: 'src/pay' },
    { place: 'a project whose .Codex is .codex', isLinked: true },
  ])('recalls and archives in $place, and no hook fires twice', async ({ name, cwd, isLinked }) => {
    const project = await createHostProject({
      name,
      files: { [historyName]: longerHistory, 'src/pay/a.ts': '' },
    });
    if (isLinked) linkFolders(project);
    const run = await project.run(host, '之前支付回调为什么重复入账', {
      cwd,
      script: [archive, say('The answer.')],
    });

    expect(times(run.turns[0], '订单服务，TypeScript')).toBe(1);
    expect(times(run.turns[0], 'Best matches for this prompt')).toBe(1);
    const fired = run.hooks
      .map(({ event }) => event)
      .filter((event) => /SessionStart|UserPromptSubmit/.test(event));
    // The history and the rules each have a handler at the start.
    if (setUp !== 'both')
      expect(fired).toEqual(['SessionStart', 'SessionStart', 'UserPromptSubmit']);
    expect(times(project.read(), `｜${names[host]}｜${request.topic}`)).toBe(1);
    expect(run.answer).toBe('The answer.');
  });

  test('is handed 9,000 characters of Chinese knowledge whole', async () => {
    const items = Array.from({ length: 45 }, (_, item) =>
      Array.from({ length: 200 }, (_, place) =>
        String.fromCodePoint(0x4e00 + item * 200 + place),
      ).join(''),
    );
    const history = `# 对话历史\n\n## 项目认知\n\n### 用户约定与项目约束\n\n${items.map((item) => `- ${item}\n`).join('')}\n## 精炼会话记录（最新在上）\n`;
    const project = await createHostProject({ files: { [historyName]: history } });
    const { seen } = await project.run(host, 'Hello.');
    expect(items.filter((item) => seen.includes(item)).length).toBe(45);
  });
});

test("Codex's sandbox forbids the shell what the server may do where .Codex is .codex", async () => {
  const project = await createHostProject({ files: { [historyName]: longerHistory } });
  linkFolders(project);
  const { toolResults } = await project.run('codex', 'Try it.', {
    script: [shell('touch .Codex/probe')],
  });
  expect(toolResults[0]).toMatch(/Read-only file system/);
});

test('a read-only Codex recalls, and is refused the archive', async () => {
  const project = await createHostProject({ files: { [historyName]: longerHistory } });
  const before = project.read();
  const { toolResults } = await project.run('codex', '记录一下', {
    args: ['-s', 'read-only'],
    script: [mcp('search', { query: '支付回调' }), archive],
  });
  expect(toolResults[0]).toContain(`${historyName}:`);
  expect(toolResults[1]).toMatch(/read-only/);
  expect(project.read()).toBe(before);
});

/** What macOS and Windows make of the two spellings. */
function linkFolders(project: Awaited<ReturnType<typeof createHostProject>>) {
  mkdirSync(project.path('.codex'), { recursive: true });
  renameSync(project.path(), project.path('.codex/对话历史.md'));
  rmdirSync(project.path('.Codex'));
  symlinkSync('.codex', project.path('.Codex'));
}
