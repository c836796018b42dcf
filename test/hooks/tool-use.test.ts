import { describe, expect, test } from 'vitest';
import { converse } from '../support/hook.js';
import { createProject, historyName as H } from '../support/project.js';
import { sampleHistory, sampleRecord } from '../support/sample.js';

function setUp(host = 'claude') {
  const project = createProject({
    files: { [H]: sampleHistory, 'src/notify.ts': '', 'src/other.ts': '' },
  });
  const hook = converse(project, { host });
  return {
    project,
    hook,
    edit: (fields = {}) =>
      hook.after('Edit', { file_path: project.path('src/other.ts') }, fields).context,
    run: (command = 'npm test', fields = {}) => hook.after('Bash', { command }, fields).context,
  };
}

describe('a file that the history cites', () => {
  test('brings its knowledge and records on the first touch, unless the briefing had them', () => {
    const { project, hook } = setUp();
    const read = (file: string, fields = {}) =>
      hook.before('Read', { file_path: project.path(file) }, fields).context;
    expect(read('src/other.ts')).toBe('');
    expect(read('src/notify.ts')).toMatch(
      /About src\/notify\.ts:\n.*:15 .*订单回调用 Redis SETNX 去重\n.*:25 .*唯一索引/,
    );
    expect(read('src/notify.ts')).toBe('');
    expect(read('src/notify.ts', { agent_id: 'child' })).toContain('唯一索引');
    hook.start('compact');
    expect(read('src/notify.ts')).toBe('');
  });

  test.each([
    ['Bash', "cd src && sed -n '1,40p' notify.ts"],
    ['apply_patch', '*** Begin Patch\n*** Update File: src/notify.ts\n@@\n+x\n*** End Patch\n'],
  ])("is seen through Codex's %s", (tool, command) => {
    expect(setUp('codex').hook.before(tool, { command }).context).toContain('回调重复入账');
  });
});

describe('the reminder to archive', () => {
  const reminder = /^\[rrr\] .*verified.*before your final answer.*$/;

  test('follows tested edits, three times a phase, and never blocks Stop', async () => {
    const { project, hook, edit, run } = setUp();
    expect(run()).toBe('');
    expect(edit()).toBe('');
    expect(run('ls')).toBe('');
    expect(hook.send('Stop').stdout).toBe('');
    expect(run()).toMatch(reminder);
    expect(run('git commit -am x')).toBe('');
    const editAndTest = () => run('sed -i s/a/b/ src/other.ts && npm test');
    expect([editAndTest(), editAndTest(), editAndTest()].map(Boolean)).toEqual([true, true, false]);

    await project.history.record(sampleRecord());
    expect(run()).toBe('');
    expect(editAndTest()).toMatch(reminder);
  });

  test('is dropped by an archive, and kept through compaction and a failing test', async () => {
    const { project, hook, edit, run } = setUp('codex');
    edit();
    await project.history.record(sampleRecord());
    expect(run()).toBe('');
    edit();
    hook.start('compact');
    expect(run('npm test', { tool_response: 'Tests  1 failed | 3 passed' })).toBe('');
    expect(run('npm test', { tool_response: 'Tests  4 passed' })).toMatch(reminder);
  });

  test("goes to the parent for a subagent's edits", () => {
    const { edit, run } = setUp();
    edit({ agent_id: 'child' });
    expect(run('npm test', { agent_id: 'child' })).toBe('');
    expect(run()).toMatch(reminder);
  });

  test('takes no saved output, cleared folder or file elsewhere for an edit', () => {
    const { project, run } = setUp();
    for (const file of ['out.txt', 'run.log', '../note.md']) project.write(file, '');
    expect(
      run('rm -rf dist; echo x > ../note.md; npm test > out.txt; npm test | tee run.log'),
    ).toBe('');
  });

  test('is silent after "don\'t record this" until this host archives', async () => {
    const { project, hook, edit, run } = setUp();
    hook.prompt('这次别记录');
    await project.history.record(sampleRecord({ host: 'codex' }));
    expect(edit() + run() + hook.prompt('今天先到这，收工').context).toBe('');
    await project.history.record(
      sampleRecord({ host: 'claude', topic: '限流', conclusion: '令牌桶' }),
    );
    expect(edit() + run()).toMatch(reminder);
  });

  test('comes back when the user asks for an archive after all', () => {
    const { hook, edit, run } = setUp();
    hook.prompt("Don't record this.");
    expect(hook.prompt('还是归档一下吧').context).toContain('explicit-archive');
    expect(edit() + run()).toMatch(reminder);
  });
});
