import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { converse } from '../support/hook.js';
import { createProject, program } from '../support/project.js';

const subagent = { agent_id: 'a1', agent_type: 'default' };
const guardRun = `node "${program}" guard run`;

/** A conversation in a committed project that requires `node check.cjs`, with the history's own hooks silenced. */
async function begin({ require = ['node check.cjs'], git = true, env = {} } = {}) {
  const files = {
    '.agents/rrr.json': JSON.stringify({ guards: { require } }),
    '.gitignore': 'dist/\n',
    'check.cjs': "if (require('fs').readFileSync('src/a.txt', 'utf8') === 'bad') process.exit(1)",
    'write.cjs': "require('fs').writeFileSync(process.argv[2], 'new')",
    'src/a.txt': 'old',
    'src/b.txt': 'old',
    'dist/a.txt': 'old',
  };
  const project = createProject({ files, git });
  if (git) project.git('add', '--all');
  if (git) project.git('commit', '--quiet', '--message=all');
  const { send, before, after } = converse(project, {
    host: 'codex',
    env: { RRR_OFF: '1', ...env },
  });
  await setTimeout(30);
  return {
    project,
    stop: () => send('Stop', { stop_hook_active: false }),
    stopSubagent: (fields = subagent) => send('SubagentStop', fields),
    edit(file = 'src/a.txt', text = 'good', fields = {}) {
      project.write(file, text);
      return after('Write', { file_path: project.path(file) }, fields);
    },
    /** Really runs a line between its two events. Claude Code sends no second one for a line that fails. */
    shell(command: string, { fields = {}, env = {}, ends = true, shown = true } = {}) {
      before('Bash', { command }, fields);
      const output = execSync(`${command} || echo failed`, {
        cwd: project.root,
        env: { ...project.env, ...env },
        stdio: 'pipe',
      });
      if (ends)
        after('Bash', { command }, { ...fields, tool_response: shown ? output.toString() : '' });
      return output.toString();
    },
    after,
  };
}

test('an agent that keeps failing is sent back twice, though stop_hook_active stays false, and the user is told', async () => {
  const { edit, shell, stop } = await begin();
  expect(edit('src/a.txt', 'bad').context).toContain('guard run');
  expect(stop().blocked).toContain('`node check.cjs` has not passed since src/a.txt was changed');
  expect(shell(guardRun)).toContain('Failed');
  expect(edit('src/a.txt', 'bad').stdout).toBe('');
  expect(stop().blocked).not.toBe('');
  expect(stop()).toMatchObject({
    blocked: '',
    notice: expect.stringContaining('`node check.cjs` has not passed'),
  });
  expect(stop().stdout).toBe('');
  edit();
  expect(stop().blocked).not.toBe('');
});

test('a pass lets it stop until it edits again, even where the output is hidden', async () => {
  const { edit, shell, stop } = await begin();
  edit();
  shell(guardRun, { shown: false });
  expect(stop().stdout).toBe('');
  edit();
  expect(stop().blocked).not.toBe('');
});

test('where guard run can save nothing, its output carries the pass, and an old output does not', async () => {
  const { project, edit, shell, stop, after } = await begin();
  const sandboxed = { env: { XDG_CACHE_HOME: project.path('check.cjs') } };
  edit();
  shell(guardRun, { ...sandboxed, shown: false });
  expect(stop().blocked).not.toBe('');
  const output = shell(guardRun, sandboxed);
  expect(stop().stdout).toBe('');
  edit();
  after('Bash', { command: 'cat old.log' }, { tool_response: { stdout: output } });
  expect(stop().blocked).not.toBe('');
});

test.each([
  ['node write.cjs src/b.txt', 'src/b.txt'],
  ['node write.cjs 新.txt', '新.txt'],
  ['echo new > src/b.txt', 'src/b.txt'],
  ['git rm -q src/b.txt', 'src/b.txt'],
  ['git rm -q write.cjs', 'write.cjs'],
  [`node -e "fs.rmSync('src/b.txt')" && git commit -qam gone`, 'src/b.txt'],
  ['git rm -q src/b.txt && git commit -qm gone', 'src/b.txt'],
  [`${guardRun} && node write.cjs src/b.txt`, 'src/b.txt'],
])('%j is an edit', async (line, file) => {
  const { shell, stop } = await begin();
  shell(line);
  expect(stop().blocked).toContain(`since ${file} was`);
});

test.skipIf(process.platform === 'win32')(
  'so is removing an untracked file, but not build output (needs rm)',
  async () => {
    const { project, shell, stop } = await begin();
    project.write('draft.txt', '');
    await setTimeout(30);
    shell('rm -rf dist; sed s/a/b/ src/a.txt > "$HOME/copy.txt"');
    expect(stop().stdout).toBe('');
    shell('rm draft.txt');
    expect(stop().blocked).toContain('draft.txt');
  },
);

test('so is what a failing command wrote, outside git too', async () => {
  const { shell, stop } = await begin({ git: false });
  shell('node write.cjs src/b.txt', { ends: false });
  expect(stop().blocked).toContain('src/b.txt');
});

test("a conversation that edited nothing is let go, whatever others, builds or the history's tools wrote", async () => {
  const { project, shell, stop, edit } = await begin();
  shell('node write.cjs dist/a.txt && echo x > dist/log && git commit -q --allow-empty -m x');
  project.write('src/a.txt', "the user's own edit");
  edit('../elsewhere.txt');
  shell(
    `node "${program}" record --host codex --topic 缓存 --keywords 缓存,过期 --problem 缓存不过期 --conclusion 改为十分钟后过期`,
  );
  expect(existsSync(project.path())).toBe(true);
  expect(stop().stdout).toBe('');
});

test('an edit before the run in the same line, and what the required commands write, are covered', async () => {
  const { shell, stop } = await begin({ require: ['node check.cjs', 'node write.cjs src/b.txt'] });
  shell(`echo new > src/a.txt && ${guardRun}`);
  expect(stop().stdout).toBe('');
});

test('only what has not passed is asked for, and no hook runs it', async () => {
  const { project, edit, shell, stop } = await begin({
    require: ['node check.cjs', 'node write.cjs ran'],
  });
  edit();
  shell(`${guardRun} "node check.cjs"`);
  expect(stop().blocked).toMatch(/^\[rrr\] `node write.cjs ran` has not/);
  expect(existsSync(project.path('ran'))).toBe(false);
});

test("a subagent answers for its own edits, and the main agent for everyone's", async () => {
  const { edit, shell, stop, stopSubagent } = await begin();
  shell('node write.cjs src/b.txt', { fields: subagent });
  expect(stopSubagent({ agent_id: 'compacting', agent_type: '' }).stdout).toBe('');
  expect([1, 2, 3].map(() => Boolean(stopSubagent().blocked))).toEqual([true, true, false]);
  expect(stop().blocked).toContain('src/b.txt');
  edit();
  shell(guardRun, { fields: subagent });
  expect(stop().stdout).toBe('');
});

test('nothing blocks without a required command, or where the count cannot be saved', async () => {
  for (const options of [{ require: [] }, { env: { XDG_CACHE_HOME: program } }]) {
    const { edit, stop } = await begin(options);
    edit();
    expect(stop().stdout).toBe('');
  }
});
