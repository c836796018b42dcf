import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { isNewer } from '../../src/hosts/installation/manifest.js';
import { programFile, skillFile, skillFolder } from '../../src/hosts/layout.js';
import { createProject } from '../support/project.js';
import { init, installedProject, otherVersion, runOwnCopy, snapshot } from './support.js';

const archiving = `${skillFolder}/references/archiving.md`;

describe('another version', () => {
  test('a newer one upgrades and leaves the hooks, the history and the notes; an older one refuses', () => {
    const project = installedProject();
    project.write(`${skillFolder}/references/iteration-notes.md`, '# 迭代记录\n');
    const newer = otherVersion(project, '99.0.0', {
      [skillFile]: 'New rules',
      [archiving]: undefined,
    });
    expect(newer('doctor').stdout).toContain('This program is the newer version 99.0.0');

    const { status, changes } = newer('init', '--json').json();
    expect(status).toBe('upgraded');
    expect(
      changes.filter(({ file }) => !file.startsWith(skillFolder) && !file.startsWith('.git/')),
    ).toEqual([]);
    expect([project.read(skillFile), existsSync(project.path(archiving))]).toEqual([
      'New rules',
      false,
    ]);
    expect(project.read(`${skillFolder}/references/iteration-notes.md`)).toBe('# 迭代记录\n');
    expect(runOwnCopy(project, ['--version']).stdout).toBe('99.0.0\n');

    const before = snapshot(project.root);
    for (const command of ['init', 'uninstall']) {
      expect(project.rrr([command])).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(/99\.0\.0.*older/),
      });
    }
    expect(project.rrr(['doctor'])).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/99\.0\.0.*older/),
    });
    expect(snapshot(project.root)).toEqual(before);
  });

  test('versions are ordered by number, and a prerelease comes first', () => {
    const ordered = [
      '0.1.0',
      '0.2.0-beta.2',
      '0.2.0-beta.10',
      '0.2.0-rc.1',
      '0.2.0',
      '0.2.1',
      '0.10.0',
      '1.0.0',
    ];
    for (const [at, a] of ordered.entries()) {
      for (const [other, b] of ordered.entries())
        expect(isNewer(a, b), `${a} ${b}`).toBe(at > other);
    }
  });

  test("a handler in another version's words is replaced where it stands, and keeps the user's timeout", () => {
    const project = installedProject();
    const { hooks } = JSON.parse(project.read('.codex/hooks.json'));
    const current = hooks.UserPromptSubmit[0].hooks[0];
    const old = {
      type: 'command',
      command: `node -e "require('${programFile}')" rrr hook --host codex`,
      timeout: 60,
    };
    const own = { hooks: [{ type: 'command', command: './mine.sh' }] };
    const edited = {
      ...hooks,
      UserPromptSubmit: [{ hooks: [old] }, own],
      PreCompact: [{ hooks: [old] }],
    };
    project.write('.codex/hooks.json', JSON.stringify({ hooks: edited }, null, 2));
    init(project);
    expect(JSON.parse(project.read('.codex/hooks.json')).hooks).toEqual({
      ...hooks,
      UserPromptSubmit: [{ hooks: [{ ...current, timeout: 60 }] }, own],
    });
  });
});

describe('a file that the user edited', () => {
  test('is left, with the new one beside it, until the user takes that', () => {
    const project = installedProject();
    project.write(skillFile, 'My rules');
    const newer = otherVersion(project, '99.0.0', { [skillFile]: 'New rules' });
    expect(newer('init').stdout).toContain(`${skillFile}.new`);
    expect([project.read(skillFile), project.read(`${skillFile}.new`)]).toEqual([
      'My rules',
      'New rules',
    ]);
    expect(newer('init', '--json').json().status).toBe('unchanged');

    project.write(skillFile, 'New rules');
    expect(otherVersion(project, '99.1.0', { [skillFile]: 'Newest rules' })('init').status).toBe(0);
    expect([project.read(skillFile), existsSync(project.path(`${skillFile}.new`))]).toEqual([
      'Newest rules',
      false,
    ]);
  });

  test('is backed up and replaced if it is a piece of the program; a deleted one comes back', () => {
    const project = installedProject();
    const before = snapshot(project.root);
    project.write(programFile, '// reformatted');
    rmSync(project.path(archiving));
    const { backup } = init(project);
    expect(readFileSync(join(backup, programFile), 'utf8')).toBe('// reformatted');
    expect(snapshot(project.root)).toEqual(before);
  });
});

describe('hand-made skills', () => {
  test('those for the same history are backed up and replaced', () => {
    const files = {
      [skillFile]: '---\nname: rrr-context-history\n---\n把结论写进 .Codex/对话历史.md\n',
      '.claude/skills/session-log/SKILL.md': '追加到 .claude/对话历史.md\n',
      '.claude/commands/session-log.md': '追加到 对话历史.md\n',
      '.codex/skills/session-log/SKILL.md': '追加到 对话历史.md\n',
    };
    const project = createProject({
      files: { ...files, '.claude/commands/weekly.md': '根据 对话历史.md 写周报' },
    });
    const { backup, notes } = init(project);
    for (const [name, text] of Object.entries(files)) {
      expect(readFileSync(join(backup, name), 'utf8')).toBe(text);
      const shipped = existsSync(name) ? readFileSync(name, 'utf8') : false;
      expect(existsSync(project.path(name)) && project.read(name)).toBe(shipped);
    }
    expect(project.read('.claude/commands/weekly.md')).toBe('根据 对话历史.md 写周报');
    expect(notes).toContainEqual(
      expect.stringMatching(/weekly\.md mentions the history and was left alone/),
    );
  });

  test.each(['.claude/skills/session-log/SKILL.md', '.claude/commands/session-log.md'])(
    'an unrelated %s keeps its name, also through an uninstall',
    (name) => {
      const project = createProject({ files: { [name]: 'Prints the tmux log.\n' } });
      const { next } = init(project);
      expect(next.join('\n')).toMatch(/\/rrr-context-history archives[^]*\$session-log/);
      expect(
        Object.keys(snapshot(project.path('.claude'))).filter((file) =>
          /session-log.*md$/.test(file),
        ),
      ).toHaveLength(1);
      expect(init(project).status).toBe('unchanged');
      project.rrr(['uninstall']);
      expect(project.read(name)).toBe('Prints the tmux log.\n');
    },
  );
});
