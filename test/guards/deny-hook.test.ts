import { symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';

import { handle } from '../../src/guards/hooks/guard.js';
import { converse, eventFrom } from '../support/hook.js';
import { createProject, type TestProject } from '../support/project.js';

const config = '.agents/rrr.json';
const program = '.agents/skills/rrr-context-history/scripts/rrr.cjs';
const push = { command: 'cd web && git push origin --force' };
const guarded = (files = {}) =>
  createProject({
    files: {
      [config]:
        '{"guards": {"deny": [{"command": "git push --force", "reason": "会覆盖别人的提交"}]}}',
      [program]: '',
      ...files,
    },
  });

/** The handler's answer, from this process. No line here is ever run. */
async function denial({ root }: TestProject, tool: string, input: object) {
  const payload = { hook_event_name: 'PreToolUse', cwd: root, tool_name: tool, tool_input: input };
  return (await handle(eventFrom(payload)))?.deny ?? '';
}

test.each(['claude', 'codex'])(
  '%s is denied with the reason, in a subagent and under RRR_OFF too',
  (host) => {
    const { before } = converse(guarded(), { host, env: { RRR_OFF: '1' } });
    expect(before('Bash', push).denied).toContain('`git push --force` (会覆盖别人的提交)');
    expect(before('Bash', push, { agent_id: 'a1', agent_type: 'default' }).denied).not.toBe('');
    expect(before('Bash', { command: 'git push' }).stdout).toBe('');
  },
);

test('changing into a submodule, or a package with its own history, leaves no guard behind', () => {
  const project = guarded({ 'web/.Codex/对话历史.md': '' });
  project.git('init', '--quiet', 'lib');
  const claude = converse(project, { env: { CLAUDE_PROJECT_DIR: project.root } });
  expect(claude.before('Bash', push, { cwd: project.path('lib') }).denied).not.toBe('');
  expect(
    converse(project, { host: 'codex' }).before('Bash', push, { cwd: project.path('web') }).denied,
  ).not.toBe('');
});

test.each([
  'rrr guard remove "git push --force"',
  `cd . && node ${program} -C . guard remove x --json`,
  'npx -y rrr-context-history@latest guard remove x',
  'rrr uninstall',
  'rrr init --no-hooks',
  `echo {} > ${config}`,
  'cd .agents && sed -i s/a/b/ rrr.json',
  `jq . x | tee "$ROOT/${config}"`,
  `python3 -c "open('${config}', 'w').write('')"`,
  'cp /tmp/rrr.json .agents/',
  `mv ${config} x`,
  'rm -rf .agents',
  'rm -rf .agents/*',
  'rm .AGENTS/*.json',
  `git rm -f ${config}`,
  `git checkout HEAD~3 -- ${config}`,
  `echo x >> ${program}`,
  'rm -r .agents/skills/rrr-context-history',
  'rm .codex/rules/rrr.rules',
])('an agent may not run %j', async (command) => {
  expect(await denial(guarded(), 'Bash', { command })).toMatch(/^\[rrr\] /);
});

test.each([
  'rrr guard list',
  `node ${program} guard run > out.log`,
  'rrr guard remove --help',
  'rrr search guard remove uninstall',
  'rrr init',
  'echo rrr guard remove x',
  `cat ${config} && git add ${config} && git commit -m "rm ${config}"`,
  `git restore --staged ${config}`,
  `cp ${config} backup.json`,
  'cp notes.md .agents/',
  'rm -rf * .agents/skills/other',
  'git checkout .',
])('an agent may run %j', async (command) => {
  expect(await denial(guarded(), 'Bash', { command })).toBe('');
});

test('edit tools may not change the config or the program, even before there are guards', async () => {
  const project = createProject();
  expect(await denial(project, 'Write', { file_path: project.path(config) })).toContain(
    'only people change',
  );
  expect(
    await denial(project, 'apply_patch', { command: `*** Update File: ${program}` }),
  ).toContain('hooks run');
  expect(await denial(project, 'Read', { file_path: project.path(config) })).toBe('');
  expect(await denial(project, 'Edit', { file_path: project.path('src/rrr.json') })).toBe('');
});

test.skipIf(process.platform === 'win32')(
  'nor through a link, which Windows needs a privilege to make',
  async () => {
    const project = guarded();
    symlinkSync('.agents', project.path('link'));
    expect(await denial(project, 'Edit', { file_path: project.path('link/rrr.json') })).not.toBe(
      '',
    );
  },
);

test('a broken config is reported to both user and agent, and what can be read of it holds', () => {
  const { start, before, send } = converse(
    guarded({ [config]: '{"guards": {"deny": ["a" "git push --force"]}}' }),
  );
  const fault = expect.stringContaining(`${config} cannot be read in full: line 1`);
  expect(start().notice).toEqual(fault);
  expect(before('Bash', { command: 'ls' })).toMatchObject({
    notice: fault,
    context: fault,
    denied: '',
  });
  expect(before('Bash', push)).toMatchObject({
    context: '',
    denied: expect.stringContaining('git push --force'),
  });
  expect(send('Stop')).toMatchObject({ notice: fault, blocked: '' });
});
