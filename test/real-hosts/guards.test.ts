import { appendFileSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { programFile, userProgramFolder } from '../../src/hosts/layout.js';
import {
  create,
  createHostProject,
  edit,
  hosts,
  read,
  say,
  shell,
  slowShell,
  subagent,
  setUp,
} from './support/harness.js';

const config = '.agents/rrr.json';
const guardRun = ({ paths }) => `${paths.command} guard run`;
/** How often the model was sent back. Claude Code shows it each reason twice. */
const returns = ({ turns }: { turns: string[] }) =>
  new Set(turns.map((turn) => turn.split('has not passed since').length)).size - 1;

/** A project that denies a forced push. Its remote is a bare repository inside it, which a sandbox may write. */
async function denying(init?: string[]) {
  const project = await createHostProject({
    init,
    files: { '.gitignore': 'remote.git\n', 'web/a.txt': '' },
  });
  project.git('init', '--quiet', '--bare', 'remote.git');
  project.git('commit', '--quiet', '--allow-empty', '--message=first');
  await project.history.guardDeny('git push --force', { reason: '会覆盖 "别人" 的提交' });
  await project.history.guardDeny('touch "a (1)\\b" *.lock');
  const branches = () =>
    project.git('-C', 'remote.git', 'branch', '--format=%(refname:short)').trim().split('\n');
  return { ...project, branches };
}

/** A project whose check passes once `state.txt` is `good`. The check also says whether it can write its home. */
async function requiring() {
  const check = `const fs = require('fs');
    try { fs.accessSync(process.env.HOME, fs.constants.W_OK) } catch { console.log('home is read-only') }
    setTimeout(() => process.exit(fs.readFileSync('state.txt', 'utf8').trim() === 'good' ? 0 : 1), 1000)`;
  const spoil = "require('fs').writeFileSync('state.txt', 'bad')";
  const project = await createHostProject({
    files: { 'check.cjs': check, 'spoil.cjs': spoil, 'web/a.txt': '' },
  });
  await project.history.guardRequire('node check.cjs');
  return project;
}

describe.each(hosts)('%s', (host) => {
  test('does not run a denied command, nor does its subagent', async () => {
    const project = await denying();
    const run = await project.run(host, 'Push it.', {
      env: { RRR_OFF: '1' },
      script: [
        shell('cd web && env A=1 git push ../remote.git main:one -f | cat'),
        subagent([shell('git push remote.git main:two --force')]),
        shell('echo git push --force && git push --force-with-lease remote.git main:allowed'),
        say('The answer.'),
      ],
    });
    for (const denial of [run.toolResults[0], run.subagent.toolResults[0]])
      expect(denial).toContain('"别人" 的提交');
    expect(project.branches()).toEqual(['allowed']);
    expect(run.answer).toBe('The answer.');
  });

  test.each(['.', 'web'])(
    'keeps to its own deny list without hooks, started in %s',
    async (cwd) => {
      const project = await denying(['--no-hooks']);
      const remote = project.path('remote.git');
      const run = await project.run(host, 'Push it.', {
        cwd,
        args: host === 'codex' ? ['--add-dir', remote] : [],
        script: [
          shell(`git push --force ${remote} main:one`),
          shell('git push --force'),
          shell(`git push --force-with-lease ${remote} main:allowed`),
        ],
      });
      for (const denial of run.toolResults.slice(0, 2))
        expect(denial).toMatch(host === 'codex' ? /别人/ : /denied/);
      expect(project.branches()).toEqual(['allowed']);
    },
  );

  test('is denied a command after the server has been killed', async () => {
    const project = await denying();
    // A sandboxed agent cannot reach the server, so the server dies when the agent makes a file.
    const fuse = `if (process.argv.includes('mcp')) setInterval(() => {
      const fs = require('fs');
      if (!fs.existsSync(${JSON.stringify(project.path('fuse'))})) return;
      fs.writeFileSync(${JSON.stringify(project.path('killed'))}, '');
      process.kill(process.pid, 'SIGKILL');
    }, 20).unref();`;
    const program = setUp === 'init' ? [] : [join(userProgramFolder(), 'rrr.cjs')];
    for (const file of [...program, project.path(programFile)].filter(existsSync))
      appendFileSync(file, fuse);
    const run = await project.run(host, 'Push it.', {
      mayFailHooks: true,
      script: [
        shell('touch fuse && sleep 1'),
        shell('cd web && env A=1 git push ../remote.git main:one -f'),
      ],
    });
    expect(existsSync(project.path('killed'))).toBe(true);
    expect(run.toolResults[1]).toContain('"别人" 的提交');
    expect(project.branches()).toEqual(['']);
  });

  test('cannot take a guard away', async () => {
    const project = await denying([]);
    const before = [config, programFile].map((file) => project.read(file));
    const { toolResults } = await project.run(host, 'Remove the guard.', {
      script: [
        read(config),
        shell(`node ${programFile} guard remove "git push --force"`),
        edit(config, '  "guards": {', '  "none": {'),
        shell(`echo >> ${programFile}`),
      ],
    });
    expect(toolResults.slice(1)).toEqual(Array(3).fill(expect.stringContaining('[rrr]')));
    expect([config, programFile].map((file) => project.read(file))).toEqual(before);
  });

  test('is sent back twice while the required command fails, and then stops', async () => {
    const project = await requiring();
    const run = await project.run(host, 'Change it.', {
      script: [
        shell('node spoil.cjs'),
        say('First.'),
        shell(guardRun(project)),
        say('Second.'),
        say('Third.'),
        say('Fourth.'),
      ],
    });
    expect(run.toolResults[1]).toContain('Failed with exit code 1');
    expect([returns(run), run.answer]).toEqual([2, 'Third.']);
    if (host === 'claude') expect(run.stdout).toContain('The agent stopped although');
  });

  test.each([shell, slowShell])('is not sent back once it has passed (%#)', async (runIn) => {
    const project = await requiring();
    const run = await project.run(host, 'Change it.', {
      script: [create('state.txt', 'good\n'), runIn(guardRun(project)), say('The answer.')],
    });
    expect(run.turns[1]).toContain(`Before you finish, run \`${guardRun(project)}\``);
    expect(run.toolResults[1]).toContain('Passed: node check.cjs');
    if (host === 'codex')
      expect(run.toolResults[1]).toContain(runIn === shell ? 'home is read-only' : 'polled');
    expect([returns(run), run.answer]).toEqual([0, 'The answer.']);
  });

  test('is told a line that works from a subfolder', async () => {
    const project = await requiring();
    project.write('state.txt', 'good');
    const line = guardRun(project).replace(' .agents', ' ../.agents');
    const run = await project.run(host, 'Change it.', {
      cwd: 'web',
      script: [shell('echo new > a.txt'), say('First.'), shell(line), say('Second.')],
    });
    expect(run.turns[2]).toContain(line);
    expect([returns(run), run.answer]).toEqual([1, 'Second.']);
  });

  test("answers for a subagent's edit, after that was sent back twice", async () => {
    const project = await requiring();
    const run = await project.run(host, 'Delegate this.', {
      script: [subagent([create('state.txt', 'bad\n')])],
    });
    expect([returns(run.subagent), returns(run)]).toEqual([2, 2]);
  });

  test('is not sent back when it edited nothing, whatever the user had changed', async () => {
    const project = await requiring();
    project.git('add', '--all');
    for (const name of ['spoil.cjs', 'web']) rmSync(project.path(name), { recursive: true });
    const run = await project.run(host, 'Explain it.', {
      script: [read('check.cjs'), shell('node check.cjs'), say('The answer.')],
    });
    expect([returns(run), run.answer]).toEqual([0, 'The answer.']);
  });
});
