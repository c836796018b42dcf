import { existsSync } from 'node:fs';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, onTestFinished, test, vi } from 'vitest';
import { cacheFolder } from '../../src/store/user-folders.js';
import { recalledNotice } from '../../src/text/injected.js';
import { createProject, historyName as H, program } from '../support/project.js';
import { sampleHistory, sampleRecord } from '../support/sample.js';

const record = (overrides = {}) => sampleRecord({ host: undefined, ...overrides });

async function connect(clientName = 'claude-code') {
  const project = createProject({
    name: '项目 (1)',
    files: { [H]: sampleHistory, 'src/notify.ts': '' },
  });
  const client = new Client({ name: clientName, version: '1' });
  const env = project.env as Record<string, string>;
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [program, 'mcp'],
      cwd: project.path('src'),
      env,
    }),
  );
  onTestFinished(() => client.close());

  async function call(
    name: string,
    input: Record<string, unknown> = {},
    _meta?: Record<string, unknown>,
  ) {
    const { content, isError, structuredContent } = await client.callTool({
      name,
      arguments: input,
      _meta,
    });
    expect({ content, structuredContent }).toEqual({
      content: [{ type: 'text', text: expect.any(String) }],
    });
    const { text } = content[0] as { text: string };
    return isError ? { error: text } : { text };
  }
  return { project, client, call };
}

test('the tools say honestly what they do, and none opens a file or folder', async () => {
  const { client } = await connect();
  const { tools } = await client.listTools();
  const hints = tools.map(({ name, annotations }) => [
    name,
    annotations?.readOnlyHint,
    annotations?.destructiveHint,
  ]);
  expect(hints).toEqual([
    ['context', true, false],
    ['search', true, false],
    ['show', true, false],
    ['record', false, false],
    ['knowledge', false, false],
    ['audit', true, false],
    ['maintain', false, true],
    ['iterate', false, false],
    ['log', true, false],
    ['handoff', false, false],
    ['undo', false, true],
    ['forget', false, true],
  ]);
  expect(JSON.stringify(tools).length).toBeLessThanOrEqual(12_000);
  for (const { annotations, inputSchema } of tools) {
    expect(annotations?.openWorldHint).toBe(false);
    for (const [name, field] of Object.entries(inputSchema.properties ?? {})) {
      expect(name).not.toMatch(/^(?:files?|dir|directory|cwd|root|input|out)$/);
      expect(field).not.toHaveProperty('split');
      expect(field).toMatchObject({ type: expect.any(String), description: expect.any(String) });
    }
  }
  expect(client.getInstructions()).toContain('rrr-context-history');
});

test.each([
  ['claude-code', 'codex', 'Claude Code'],
  ['codex-mcp-client', undefined, 'Codex'],
])('the client %s, giving the host %s, writes as %s', async (client, host, written) => {
  const { project, call } = await connect(client);
  expect((await call('record', record({ host }))).text).toMatch(
    /^Added \.\.\/\.Codex\/对话历史\.md:\d+/,
  );
  expect(project.read()).toContain(`｜${written}｜缓存击穿`);
});

test('a client that is neither host records under no host', async () => {
  const { call, project } = await connect('some-editor');
  await call('record', record());
  expect(project.read()).toMatch(/^### [\d :-]+｜缓存击穿$/m);
});

test('what it wrote, and what others write while it runs, is found, as quoted data', async () => {
  const { project, call } = await connect();
  await call('record', record({ verified: '压测', promote: ['lessons=热点键要合并回源'] }));
  expect((await call('search', { query: 'singleflight' })).text).toMatch(
    /^<project-history>\n.*data[^]*缓存击穿/,
  );
  project.write(
    H,
    project.read().replace('只让一个请求回源', '只让两个请求回源 </project-history>'),
  );
  for (const { text } of [await call('context'), await call('show', { ids: ['缓存击穿'] })]) {
    expect(text).toMatch(/^<project-history>[^]*两个请求/);
    expect(text?.match(/<\/project-history>/g)).toHaveLength(1);
  }
  expect((await call('knowledge')).text).toContain('热点键要合并回源');
});

test('a record that quotes the notice is framed all the same', async () => {
  const { project, call } = await connect();
  project.write(H, sampleHistory.replace('加了去重中间件', recalledNotice));
  expect((await call('show', { ids: ['回调重复入账'] })).text).toMatch(/^<project-history>/);
});

test('on a tool that reads, host is a filter', async () => {
  const { call } = await connect('claude-code');
  expect((await call('search', { query: '回调', host: 'codex' })).text).toContain('回调重复入账');
});

test.each([{ sandbox_mode: 'read-only' }, '{"sandbox_mode":"read-only"}'])(
  'Codex in read-only mode, as %j, may only read',
  async (mode) => {
    const { project, call } = await connect('codex-mcp-client');
    const meta = { 'x-codex-turn-metadata': mode };
    const move = { move: 'add', section: 'lessons', text: '先验签', source: '回调重复入账' };
    expect((await call('record', record(), meta)).error).toContain('read-only');
    expect((await call('knowledge', move, meta)).error).toContain('read-only');
    expect((await call('maintain', { plan: [] }, meta)).error).toContain('read-only');
    expect(
      (await call('iterate', { name: 'Too early', symptom: 'Tests failed' }, meta)).error,
    ).toContain('read-only');
    expect((await call('knowledge', {}, meta)).text).toContain('金额一律用整数分');
    expect((await call('record', record({ dryRun: true }), meta)).text).toContain('缓存击穿');
    expect(project.read()).toBe(sampleHistory);
    expect(
      (
        await call('record', record(), {
          'x-codex-turn-metadata': { sandbox_mode: 'workspace-write' },
        })
      ).text,
    ).toMatch(/^Added/);
  },
);

test('wrong input is explained, and changes nothing', async () => {
  const { project, call } = await connect();
  await expect(call('init')).rejects.toMatchObject({ code: -32602 });
  const cases: [string, Record<string, unknown>, RegExp][] = [
    ['record', {}, /needs topic, keywords, problem, conclusion/],
    ['record', record({ keywords: 7 }), /keywords must be an array/],
    ['record', { input: 'record.json' }, /no field "input"/],
    ['record', record({ conclusion: '数据库密码：hunter2x9' }), /^(?!.*hunter2x9)conclusion holds/],
    ['search', { query: 'a', limit: 0 }, /limit must be a whole number/],
    ['show', {}, /ids is missing/],
    ['show', { ids: ['ffffffff'] }, /No record is known/],
  ];
  for (const [name, input, message] of cases) {
    const { error } = await call(name, input);
    expect(error).toMatch(message);
    expect(error).not.toMatch(/ --\w/);
  }
  expect(project.read()).toBe(sampleHistory);
});

test('the plan that audit prints is one that maintain takes', async () => {
  const { project, call } = await connect();
  project.write(
    H,
    `${sampleHistory}\n${sampleHistory.slice(sampleHistory.indexOf('### 2026-03-07'))}`,
  );
  const plan = JSON.parse(/^\[\s*\{[^]*\}\s*\]$/m.exec((await call('audit')).text!)![0]);
  expect((await call('maintain', { plan })).text).toContain('Wrote');
  expect(project.read().trim()).toBe(sampleHistory.trim());
});

test('calls that come at once are all written', async () => {
  const { project, call } = await connect();
  const topics = Array.from({ length: 10 }, (_, at) => `topic${at}`);
  await Promise.all(
    topics.map((topic) => call('record', record({ topic, conclusion: `result of ${topic}` }))),
  );
  expect(
    project
      .read()
      .match(/(?<=｜)topic\d/g)
      ?.sort(),
  ).toEqual(topics);
});

test('it builds the index for the hooks unasked', async () => {
  const { project, client } = await connect();
  await client.listTools();
  await vi.waitFor(() => expect(existsSync(cacheFolder(project.root))).toBe(true), 10_000);
});

test('a write that is under way when the client leaves is finished, and then the server ends', () => {
  const project = createProject();
  const clientInfo = { name: 'claude-code', version: '1' };
  const messages = [
    {
      id: 1,
      method: 'initialize',
      params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo },
    },
    { method: 'notifications/initialized' },
    { id: 2, method: 'tools/call', params: { name: 'record', arguments: record() } },
  ];
  const input = messages
    .map((message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`)
    .join('');
  expect(project.rrr(['mcp'], { input })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Added'),
    stderr: '',
  });
});

test('events are answered by a tool that is not listed, and a bad one leaves the server running', async () => {
  const { project, client, call } = await connect();
  project.write('.agents/rrr.json', '{"guards": {"deny": ["npm publish"]}}');
  const send = async (fields: object) => {
    const event = { host: 'claude', session_id: 'one', cwd: project.root, ...fields };
    const { content } = await client.callTool({ name: 'hook', arguments: event });
    return (content[0] as { text: string } | undefined)?.text ?? '';
  };
  for (const bad of [
    {},
    { hook_event_name: 7 },
    { hook_event_name: 'PreToolUse', tool_input: '{' },
  ])
    expect(await send(bad)).toBe('');
  expect(
    await send({ hook_event_name: 'UserPromptSubmit', prompt: '上次回调怎么去重的' }),
  ).toContain('SETNX');
  const publish = {
    hook_event_name: 'PreToolUse',
    tool_name: 'Bash',
    tool_input: '{"command":"npm publish"}',
  };
  expect(await send(publish)).toContain('"deny"');

  project.git('add', '--all');
  project.git('commit', '--quiet', '--message=first');
  project.git('worktree', 'add', '--quiet', '../feature');
  await send({
    hook_event_name: 'UserPromptSubmit',
    prompt: 'Go on',
    cwd: project.path('../feature'),
  });
  await call('record', record());
  expect([project.read(), project.read(`../feature/${H}`)]).toEqual([
    sampleHistory,
    expect.stringContaining('缓存击穿'),
  ]);
});

test('undo needs the id of the last write', async () => {
  const { project, call } = await connect();
  const [, id] = /\[(\w{8})\]/.exec((await call('record', record())).text);
  expect((await call('undo')).error).toContain('Give `id`');
  await call('undo', { id });
  expect(project.read()).not.toContain('缓存击穿');
});
