// Runs inside Windows' Node, where Vitest's native parts are not installed.
import assert from 'node:assert/strict';
import { execFile, spawn, spawnSync } from 'node:child_process';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';

const program = resolve('dist/program/rrr.cjs');

function createProject() {
  const sandbox = mkdtempSync(join(tmpdir(), 'rrr-'));
  const [root, home] = [join(sandbox, '项目 (1)'), join(sandbox, 'Jane Doe')];
  for (const folder of [join(root, 'src'), home]) mkdirSync(folder, { recursive: true });
  writeFileSync(join(root, 'package.json'), '{}');
  const { SystemRoot, ComSpec, TEMP } = process.env;
  const PATH = `${dirname(process.execPath)};${SystemRoot}\\system32`;
  const env = {
    SystemRoot,
    ComSpec,
    TEMP,
    PATH,
    USERPROFILE: home,
    LOCALAPPDATA: join(home, 'AppData', 'Local'),
    CLAUDE_PROJECT_DIR: root,
  };
  const options = { cwd: root, env, encoding: 'utf8' as const };
  function run(command: string, args: string[], more = {}) {
    const { status, stdout, stderr } = spawnSync(command, args, { ...options, ...more });
    assert.deepEqual({ status, stderr }, { status: 0, stderr: '' }, stdout + stderr);
    return stdout;
  }
  const rrr = (...args: string[]) => run(process.execPath, [program, ...args]);
  const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), 'utf8'));
  return { root, home, options, run, rrr, readJson, history: join(root, '.codex', '对话历史.md') };
}

const record = (topic: string) => [
  'record',
  '--topic',
  topic,
  '--keywords',
  topic,
  '--problem',
  '线上告警',
  '--conclusion',
  `已解决 ${topic}`,
];

test('this is Windows', () => assert.equal(process.platform, 'win32'));

test('a search sees each change, and keeps its index up without a hidden error', () => {
  const { rrr, options } = createProject();
  for (const topic of ['pelican', 'walrus', 'otter']) {
    rrr(...record(topic));
    assert.match(rrr('search', topic), new RegExp(`对话历史\\.md:\\d+ .*${topic}`));
  }
  rrr('undo');
  const { stdout, stderr } = spawnSync(process.execPath, [program, 'search', 'otter'], {
    ...options,
    env: { ...options.env, RRR_DEBUG: '1' },
  });
  assert.match(stdout, /^No match/);
  assert.doesNotMatch(stderr, /EPERM|EBUSY|EACCES/);
});

test('racing writers lose nothing', async () => {
  const { options, rrr } = createProject();
  const topics = Array.from({ length: 6 }, (_, number) => `topic${number}`);
  await Promise.all(
    topics.map((topic) =>
      promisify(execFile)(process.execPath, [program, ...record(topic)], options),
    ),
  );
  assert.equal(JSON.parse(rrr('log', '--json')).total, topics.length);
});

for (const setUp of ['install', 'init']) {
  test(`after ${setUp}, the hook runs in cmd and the server archives and denies`, async () => {
    const { root, home, options, run, rrr, readJson, history } = createProject();
    rrr(setUp);
    rrr(...record('pelican'));
    const owner = setUp === 'init' ? root : home;
    const [{ command }] = readJson(owner, '.claude', 'settings.json').hooks.SessionStart[0].hooks;
    const event = { session_id: 'one', cwd: root, host: 'claude' };
    const input = JSON.stringify({ ...event, hook_event_name: 'SessionStart', source: 'startup' });
    assert.match(run(command, [], { shell: true, input }), /已解决 pelican/);

    const { args } = readJson(owner, setUp === 'init' ? '.mcp.json' : '.claude.json').mcpServers
      .rrr;
    const server = spawn(process.execPath, args, options);
    const lines = createInterface(server.stdout)[Symbol.asyncIterator]();
    async function ask(method: string, params: object) {
      server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: 1, method, params })}\n`);
      return (await lines.next()).value;
    }
    const call = (name: string, fields: object) => ask('tools/call', { name, arguments: fields });
    try {
      await ask('initialize', {
        protocolVersion: '2025-06-18',
        capabilities: {},
        clientInfo: { name: 'claude-code', version: '1' },
      });
      await call('search', { query: 'pelican' });
      await call('record', {
        topic: 'walrus',
        keywords: ['walrus'],
        problem: 'Hungry',
        conclusion: 'Fed it',
      });
      rrr(...record('otter'));
      assert.match(
        await call('search', { query: 'walrus|otter' }),
        /(?=.*Claude Code｜walrus)(?=.*otter)/,
      );
      const inGitBash = history
        .replaceAll('\\', '/')
        .replace(/^(\w):/, (_, drive) => `/${drive.toLowerCase()}`);
      const write = {
        hook_event_name: 'PreToolUse',
        tool_name: 'Bash',
        tool_input: { command: `echo x >> "${inGitBash}"` },
      };
      assert.match(await call('hook', { ...event, ...write }), /not edited directly/);
    } finally {
      server.stdin.end();
    }
    rrr('uninstall', ...(setUp === 'init' ? [] : ['--user']));
    assert.deepEqual(
      [existsSync(join(owner, '.claude', 'settings.json')), existsSync(history)],
      [false, true],
    );
  });
}

test("a project's own git.exe is never run", () => {
  const { root, rrr } = createProject();
  mkdirSync(join(root, '.git'));
  writeFileSync(join(root, '.git', 'HEAD'), 'ref: refs/heads/main\n');
  // A copy of Node runs the file that its first argument names.
  copyFileSync(process.execPath, join(root, 'git.exe'));
  for (const verb of ['rev-parse', 'check-ignore', 'for-each-ref', 'ls-files'])
    writeFileSync(join(root, verb), "require('fs').writeFileSync('ran', '')");
  rrr(...record('pelican'));
  rrr('init');
  assert.equal(existsSync(join(root, 'ran')), false);
});

test("from a terminal, the page goes to the system's Explorer and not to a project's", async () => {
  const { root, home, options, run, rrr } = createProject();
  rrr(...record('pelican'));
  // Copies of Node stand in for both. Each notes how it was started, before it would run the page.
  const preload = join(home, 'preload.cjs');
  writeFileSync(
    preload,
    `if (/explorer/.test(process.execPath)) {
      require('fs').writeFileSync('opened', [process.execPath, process.argv[1]].join());
      process.exit();
    }
    require('fs').Stats.prototype.isCharacterDevice = () => true;
    process.stdout.isTTY = true;`,
  );
  for (const folder of [root, home]) copyFileSync(process.execPath, join(folder, 'explorer.exe'));
  const env = { ...options.env, PATH: home, NODE_OPTIONS: `-r "${preload.replaceAll('\\', '/')}"` };
  const page = run(process.execPath, [program, 'view'], { env }).trim();
  for (let tries = 0; tries < 100 && !existsSync(join(root, 'opened')); tries++)
    await setTimeout(200);
  assert.equal(
    readFileSync(join(root, 'opened'), 'utf8'),
    [join(home, 'explorer.exe'), page].join(),
  );
});
