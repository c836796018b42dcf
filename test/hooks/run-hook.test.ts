import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { openConversation } from '../../src/hosts/events/hook-state.js';
import { cacheFolder } from '../../src/store/user-folders.js';
import { converse } from '../support/hook.js';
import { createProject, historyName as H, program, type TestProject } from '../support/project.js';
import { sampleHistory } from '../support/sample.js';

const setUp = () =>
  createProject({ name: 'Jane Doe/项目 (1)', files: { [H]: sampleHistory, 'src/notify.ts': '' } });

test.each(['claude', 'codex'])(
  'every event that %s was seen to send gets an answer that Codex accepts',
  (host) => {
    const project = setUp();
    const folder = join(import.meta.dirname, 'fixtures/host-payloads', host);
    const answered = readdirSync(folder).filter((name) => {
      const payload = JSON.parse(readFileSync(join(folder, name), 'utf8'));
      const fields = { ...payload, session_id: name, cwd: project.path('src') };
      return converse(project, { host }).send(payload.hook_event_name, fields).stdout;
    });
    expect(answered).toEqual(
      readdirSync(folder).filter((name) => /Start\.|slash|dollar/.test(name)),
    );
    expect(project.read()).toBe(sampleHistory);
  },
);

test.each([
  '',
  'not json',
  'null',
  '[]',
  '{}',
  '{"hook_event_name":"PreToolUse","tool_name":"Bash","tool_input":7}',
])('the input %j gets silence and exit code 0', (input) => {
  expect(setUp().rrr(['hook', '--host', 'codex'], { input })).toMatchObject({
    status: 0,
    stdout: '',
    stderr: '',
  });
});

test('an event as PowerShell pipes it is read', () => {
  const input = '\ufeff{"hook_event_name":"SessionStart"}\r\n';
  expect(setUp().rrr(['hook', '--host=codex'], { input }).stdout).toContain('金额一律用整数分');
});

test("a hook's own failure goes to standard error, with exit code 0", () => {
  const project = createProject({ files: { [`${H}/file`]: '' } });
  const input = JSON.stringify({ hook_event_name: 'UserPromptSubmit', prompt: 'add a login page' });
  expect(project.rrr(['hook', '--host', 'claude'], { input })).toMatchObject({
    status: 0,
    stdout: '',
    stderr: expect.stringContaining('not a regular file'),
  });
  expect(project.rrr(['hook'], { input })).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('--host'),
  });
});

test("in a submodule the project's history holds, and in a worktree the worktree's own", () => {
  const project = setUp();
  project.git('init', '--quiet', 'vendor/lib');
  project.git('add', H);
  project.git('commit', '--quiet', '--message=history');
  project.git('worktree', 'add', '--quiet', '.claude/worktrees/a');
  project.write(
    `.claude/worktrees/a/${H}`,
    sampleHistory.replace('给去重键加过期时间', '补一条告警'),
  );
  const hook = converse(project, { env: { CLAUDE_PROJECT_DIR: project.root } });
  const resumeIn = (folder: string) =>
    hook.send('UserPromptSubmit', { prompt: '继续上次的', cwd: project.path(folder) }).context;
  expect(resumeIn('vendor/lib')).toContain('给去重键加过期时间');
  expect(resumeIn('.claude/worktrees/a')).toContain('补一条告警');
});

test('RRR_OFF=1 silences the history', () => {
  const project = setUp();
  const hook = converse(project, { env: { RRR_OFF: '1' } });
  const answers = [
    hook.start(),
    hook.prompt('继续上次的'),
    hook.before('Edit', { file_path: project.path() }),
  ];
  expect(answers.map(({ stdout }) => stdout)).toEqual(['', '', '']);
});

test('with nowhere to keep state, recall works and nothing that is said once is said', () => {
  const project = setUp();
  const hook = converse(project, { env: { XDG_CACHE_HOME: project.path('src/notify.ts') } });
  expect(hook.start().context).toContain('金额一律用整数分');
  expect(hook.prompt('继续上次的').context).toContain('给去重键加过期时间');
  expect(hook.after('Bash', { command: 'sed -i s/a/b/ src/notify.ts && npm test' }).stdout).toBe(
    '',
  );
});

test('RRR_DEBUG=1 shows the errors that are otherwise passed over', () => {
  const project = setUp();
  const input = JSON.stringify({ hook_event_name: 'SessionStart', session_id: 'one' });
  const env = { XDG_CACHE_HOME: project.path('src/notify.ts'), RRR_DEBUG: '1' };
  expect(project.rrr(['hook', '--host', 'codex'], { input, env }).stderr).toMatch(
    /passed over: .*ENOTDIR/,
  );
});

function sendAsync(project: TestProject, fields: object) {
  return new Promise<string>((resolve) => {
    const options = { cwd: project.root, env: project.env };
    execFile(process.execPath, [program, 'hook', '--host', 'codex'], options, (_error, stdout) =>
      resolve(stdout),
    ).stdin!.end(JSON.stringify({ session_id: 'one', ...fields }));
  });
}

test('of tool calls that run at once, one gets the citation and one the reminder', async () => {
  const project = setUp();
  const command = 'sed -i s/a/b/ src/notify.ts';
  const event = (command: string) => ({
    hook_event_name: 'PostToolUse',
    tool_name: 'Bash',
    tool_input: { command },
  });
  const together = async (line: string) =>
    (await Promise.all(Array.from({ length: 8 }, () => sendAsync(project, event(line))))).filter(
      Boolean,
    );
  expect(await together(command)).toEqual([expect.stringContaining('About src/notify.ts')]);
  expect(await together('npm test')).toEqual([expect.stringContaining('archive it')]);
});

test('conversations that have lain still for a month are removed', () => {
  const { root } = setUp();
  const folder = join(cacheFolder(root), 'conversations');
  openConversation(root, 'old').add('topic', 'a');
  const longAgo = new Date(Date.now() - 40 * 86_400_000);
  for (const name of readdirSync(folder)) utimesSync(join(folder, name), longAgo, longAgo);
  openConversation(root, 'recent').add('topic', 'b');
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 86_400_000 });
  openConversation(root, '../new').add('topic', 'c');
  expect(['old', 'recent', '../new'].map((id) => openConversation(root, id).list('topic'))).toEqual(
    [[], ['b'], ['c']],
  );
});
