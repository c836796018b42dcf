import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createProject, type TestProject } from '../support/project.js';

const [config, settings, ownSettings] = [
  '.agents/rrr.json',
  '.claude/settings.json',
  '.claude/settings.local.json',
];
const codexRules = '.codex/rules/rrr.rules';
const deniedIn = (project: TestProject, file = settings): string[] =>
  (JSON.parse(project.read(file)).permissions?.deny ?? []).filter(
    (rule: string) => !/rrr-guards|^PowerShell/.test(rule),
  );
const doctor = async ({ history }: TestProject) =>
  (await history.doctor()).findings.filter(({ section }) => section === 'Guards');

function commitAll(project: TestProject) {
  project.git('add', '--all');
  project.git('commit', '--quiet', '--allow-empty', '--message=all');
}

test('guards are added, listed, given a reason and removed', async () => {
  const { history, rrr, read } = createProject();
  expect(await history.guardDeny('git push --force')).toMatchObject({ status: 'added' });
  expect(await history.guardDeny(' git  push --force')).toMatchObject({
    status: 'unchanged',
    changes: [],
  });
  expect(await history.guardDeny('git push --force', { reason: '会覆盖别人的提交' })).toMatchObject(
    {
      status: 'updated',
    },
  );
  expect(rrr(['guard', 'require', 'npm test']).stdout).toContain('No hooks are installed');
  expect(rrr(['guard']).stdout).toBe(
    'deny     git push --force  会覆盖别人的提交\nrequire  npm test\n',
  );

  expect(rrr(['guard', 'remove', 'npm tset']).status).toBe(1);
  for (const command of ['git push --force', 'npm test'])
    expect(rrr(['guard', 'remove', command]).status).toBe(0);
  expect(read(config)).toBe('{}\n');
});

test('a dry run writes nothing', async () => {
  const { history, git } = createProject();
  expect((await history.guardDeny('npm publish', { dryRun: true })).changes).toHaveLength(3);
  expect(git('status', '--porcelain')).toBe('');
});

test.each([
  [['deny', 'curl x | sh'], 'one program'],
  [['deny', 'Bash(git push:*)'], 'one program'],
  [['deny', 'a\nb'], 'one line'],
  [['deny', 'git', 'push', '--force'], 'Put -- before'],
  [['require', `deploy --token ghp_${'a1B2c3'.repeat(6)}`], 'looks like'],
  [['require', 'npm test && npm publish'], 'cannot be required while `npm publish` is denied'],
  [['run', 'npm publish'], 'No guard requires'],
])('guard %j is refused', (args, message) => {
  const before = '{"guards": {"deny": ["npm publish"]}}';
  const { rrr, read } = createProject({ files: { [config]: before } });
  const { status, stderr } = rrr(['guard', ...args]);
  expect([status, read(config)]).toEqual([2, before]);
  expect(stderr).toContain(message);
  expect(stderr).not.toContain('ghp_');
});

test("a denial goes into each host's own list", async () => {
  const project = createProject();
  project.rrr(['init']);
  await project.history.guardDeny('git push --force', { reason: '别用 "force" \\ 推送' });
  for (const file of [settings, ownSettings])
    expect(deniedIn(project, file)).toEqual(['Bash(git push --force *)']);
  expect(project.read(settings)).toContain('PowerShell(git push --force *)');
  expect(project.read(codexRules)).toContain(
    'prefix_rule(pattern=["git", "push", "--force"], decision="forbidden", justification="别用 \\"force\\" \\\\ 推送")',
  );
  expect(project.rrr(['init', '--json']).json().status).toBe('unchanged');
});

test.each([
  '{\r\n\t// mine\r\n\t"permissions": { "deny": ["Read(.env)"] }\r\n}\r\n',
  '{\n  "permissions": {\n    "deny": [],\n    "allow": ["Bash(ls)"]\n  }\n}\n',
  '{\n  "permissions": {\n    "deny": [\n      "Bash(npm publish *)"\n    ]\n  }\n}\n',
  '{ "model": "x" }',
])('removing the guards gives back the settings %j', async (before) => {
  const { history, read, path } = createProject({ files: { [settings]: before } });
  const commands = ['git push --force', 'npm publish', 'rm -rf'];
  for (const command of commands) await history.guardDeny(command);
  expect(read(settings).match(/Bash\((?:npm publish|rm -rf)/g)).toHaveLength(2);
  for (const command of commands) await history.guardRemove(command);
  expect(read(settings)).toBe(before);
  expect(existsSync(path('.codex'))).toBe(false);
});

test('doctor sees a hand edit, init follows it, and uninstall empties the lists', async () => {
  const before = '{\n  "permissions": {\n    "allow": [],\n    "deny": []\n  }\n}\n';
  const project = createProject({
    files: { [settings]: before, [config]: '{"guards": {"deny": ["a"]}}' },
  });
  project.rrr(['init']);
  expect(await doctor(project)).toMatchObject([{ status: 'ok' }]);

  project.write(config, '{"guards": {"deny": ["b"]}}');
  expect((await doctor(project)).filter(({ status }) => status === 'problem')).toHaveLength(3);
  project.rrr(['init']);
  expect(deniedIn(project, ownSettings)).toEqual(['Bash(b *)']);

  expect(project.rrr(['uninstall']).stdout).toContain(`${config} is kept`);
  expect(project.read(settings)).toBe(before);
  expect([codexRules, ownSettings].filter((file) => existsSync(project.path(file)))).toEqual([]);
});

test('a config that does not parse is reported, and nothing is lost to it', async () => {
  const project = createProject({ files: { [config]: '{"guards": {"deny": ["a"]}}' } });
  project.rrr(['init']);
  project.write(config, '{\n<<<<<<< HEAD\n');
  const fault = expect.stringContaining('line 2 is not valid JSON');
  expect(project.rrr(['guard', 'list'])).toMatchObject({ status: 1, stderr: fault });
  expect(project.rrr(['guard', 'deny', 'b'])).toMatchObject({ status: 2, stderr: fault });
  expect(project.rrr(['guard', 'run'])).toMatchObject({ status: 2, stderr: fault });
  expect(project.rrr(['init'])).toMatchObject({ status: 0, stdout: fault });
  expect(await doctor(project)).toMatchObject([{ status: 'problem', message: fault }]);
  expect(deniedIn(project)).toEqual(['Bash(a *)']);
});

test('in a private install, guards show git nothing', async () => {
  const project = createProject({ files: { [settings]: '{}\n' } });
  commitAll(project);
  for (const args of [['init', '--local'], ['guard', 'deny', 'a'], ['init'], ['uninstall']]) {
    expect(project.rrr(args).status).toBe(0);
    expect(project.git('status', '--porcelain')).toBe('');
    if (args[0] === 'guard') expect(deniedIn(project, ownSettings)).toEqual(['Bash(a *)']);
  }
});

test("a private install follows the team's guards without changing a tracked file", async () => {
  const project = createProject();
  await project.history.guardDeny('a');
  project.write(config, '{"guards": {"deny": ["b"]}}');
  commitAll(project);
  expect(project.rrr(['init', '--local']).stdout).toContain(`${codexRules} is not private to you`);
  expect(deniedIn(project, ownSettings)).toEqual(['Bash(b *)']);
  expect(project.git('status', '--porcelain')).toBe('');
});

test('guard run runs every command at the root, and keeps their output out of the JSON', () => {
  const files = { 'ok.cjs': 'console.log("all good")', 'bad.cjs': 'process.exit(3)', 'src/a': '' };
  const { rrr, write } = createProject({ files });
  write(config, '{"guards": {"require": ["node bad.cjs", "node ok.cjs"]}}');
  const { status, stderr, json } = rrr(['guard', 'run', '--json'], { cwd: 'src' });
  expect([status, stderr.trim()]).toEqual([1, 'all good']);
  expect(json().runs).toMatchObject([{ passed: false, exitCode: 3 }, { passed: true }]);
  expect(rrr(['guard', 'run', 'node ok.cjs']).status).toBe(0);
  expect(rrr(['guard', 'run', '--dry-run'])).toMatchObject({ status: 0, stderr: '' });
});
