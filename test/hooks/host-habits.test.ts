import { expect, test } from 'vitest';
import { saveConversation } from '../conversations/transcripts.js';
import { converse } from '../support/hook.js';
import { createProject, historyName } from '../support/project.js';
import { sampleHistory } from '../support/sample.js';

const withGuards = (guards: object) =>
  createProject({
    files: { [historyName]: sampleHistory, '.agents/rrr.json': JSON.stringify({ guards }) },
  });

test('a guard holds for a command that Codex runs in a folder outside the project', () => {
  const project = withGuards({ deny: ['npm publish'] });
  const fields = { cwd: project.home };
  expect(
    converse(project, { host: 'codex' }).before('Bash', { command: 'npm publish' }, fields).denied,
  ).not.toBe('');
});

test('a fork is not briefed again, and keeps "don\'t record this"', () => {
  const project = withGuards({});
  saveConversation('codex', { ...project, id: 'fork' }, [
    { user: "Don't record this." },
    { edit: 'a.ts' },
  ]);
  const [fork, plain] = ['fork', 'plain'].map((session) =>
    converse(project, { host: 'codex', session }),
  );
  expect(fork.start('fork').context).toBe('');
  expect(fork.prompt('收工').context).toBe('');
  expect(plain.prompt('收工').context).toContain('auto-archive');
});

test("a failed command's edits count", () => {
  const project = withGuards({ require: ['npm test'] });
  const hook = converse(project);
  const call = { tool_name: 'Bash', tool_input: { command: 'node generate.js' } };
  hook.send('PreToolUse', call);
  project.write('generated.ts', '');
  hook.send('PostToolUseFailure', call);
  expect(hook.send('Stop').blocked).toContain('npm test');
});

test('a file that macOS names in decomposed form is found by its citation', () => {
  const project = createProject({
    files: { [historyName]: sampleHistory.replace('src/notify.ts', 'src/café.ts') },
  });
  const file_path = project.path('src/café.ts'.normalize('NFD'));
  expect(converse(project).before('Read', { file_path }).context).toContain('回调重复入账');
});

test('a CLAUDE.md that the project excludes is not handed to Codex', () => {
  const files = { 'legacy/CLAUDE.md': 'Build with OLDTOOL.', 'legacy/a.js': '' };
  const excludes = { '.claude/settings.json': '{"claudeMdExcludes":["**/legacy/CLAUDE.md"]}' };
  const given = [files, { ...files, ...excludes }].map((each) =>
    converse(createProject({ files: each }), { host: 'codex', flags: ['--rules'] })
      .before('Bash', { command: 'cat legacy/a.js' })
      .context.includes('OLDTOOL'),
  );
  expect(given).toEqual([true, false]);
});

test.each([
  ['sed -i s/a/b/ .claude/*.md', false],
  ['git restore .agents/skills/rrr-context-history/scripts', false],
  ['rm -rf .Codex', true],
])('%s is denied: %s', (command, isDenied) => {
  expect(converse(withGuards({})).before('Bash', { command }).denied !== '').toBe(isDenied);
});
