import { chmodSync, existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { parse } from 'jsonc-parser';
import { describe, expect, test } from 'vitest';
import { skillFile, skillFolder } from '../../src/hosts/layout.js';
import { createProject, type TestProject } from '../support/project.js';
import {
  canLink,
  init,
  installedProject,
  lesson,
  runOwnCopy,
  snapshot,
  snapshotButHistory,
} from './support.js';

const ownHooks = {
  PreToolUse: [{ matcher: 'Bash', hooks: [{ type: 'command', command: './check.sh' }] }],
};
const usersFiles = {
  '.claude/settings.json': `${JSON.stringify({ permissions: { allow: ['Bash(npm test)'] }, hooks: ownHooks }, null, 4)}\n`,
  '.claude/settings.local.json': '{\n\t"permissions": {\n\t\t"allow": [],\n\t\t"deny": []\n\t}\n}',
  '.mcp.json': '{"mcpServers":{"docs":{"command":"docs-server"}}}',
  '.codex/hooks.json': `${JSON.stringify({ hooks: ownHooks }, null, 2)}\n`,
  '.codex/config.toml':
    '# 团队设置\nmodel = "m"  # pinned\n\n[mcp_servers.docs]\ncommand = "docs-server"\n# end',
  'AGENTS.md': '# 规则\n\n先跑测试。  \n',
  '.gitattributes': '*.png binary',
};

function saved(change: (text: string, name: string) => string) {
  return Object.fromEntries(
    Object.entries(usersFiles).map(([name, text]) => [name, change(text, name)]),
  );
}

function expectRoundTrip(project: TestProject, whileInstalled?: (result) => void) {
  const before = snapshotButHistory(project.root);
  const result = init(project);
  expect(init(project).changes).toEqual([]);
  whileInstalled?.(result);
  expect(runOwnCopy(project, ['uninstall'])).toMatchObject({ status: 0, stderr: '' });
  expect(snapshotButHistory(project.root)).toEqual(before);
}

describe('installing twice and uninstalling gives back every byte', () => {
  test('of an empty project', () => expectRoundTrip(createProject()));

  test("of the user's own hooks, servers and rules, which keep their places", () => {
    const project = createProject({ files: usersFiles });
    chmodSync(project.path('.claude/settings.local.json'), 0o600);
    expectRoundTrip(project, ({ notes }) => {
      expect(notes).toEqual([]);
      for (const file of ['.claude/settings.json', '.codex/hooks.json']) {
        const groups = JSON.parse(project.read(file)).hooks.PreToolUse;
        expect([groups.length, groups[0]]).toEqual([3, ownHooks.PreToolUse[0]]);
      }
      const settings = project.read('.claude/settings.json');
      // Short lists stand on one line, as formatters leave them.
      const indented = JSON.stringify(JSON.parse(settings), null, 4);
      expect(settings).toBe(`${indented.replace(/\[\s+"rrr"\s+\]/, '["rrr"]')}\n`);
      expect(Object.keys(JSON.parse(project.read('.mcp.json')).mcpServers)).toEqual([
        'docs',
        'rrr',
      ]);
    });
  });

  test('with CRLF and a byte order mark', () => {
    const project = createProject({
      files: saved((text) => `\ufeff${text}\n`.replaceAll('\n', '\r\n')),
    });
    expectRoundTrip(project, () => {
      for (const name of Object.keys(usersFiles))
        expect(project.read(name), name).not.toMatch(/(?<!\r)\n/);
      expect(project.read('.codex/hooks.json')).toMatch(/^\{/);
    });
  });

  test('with comments and trailing commas, which it says that the hosts reject', () => {
    const loosen = (text: string) =>
      `// Ours\n${text.replace(/(\s*)\}\s*$/, ', // last\n$1}\n/* end */')}`;
    const project = createProject({
      files: saved((text, name) => (name.endsWith('.json') ? loosen(text) : text)),
    });
    expectRoundTrip(project, ({ notes }) => {
      expect(notes).toEqual(
        Array(4).fill(expect.stringMatching(/a comment \(line 1\), so its host ignores/)),
      );
      expect(parse(project.read('.claude/settings.json')).hooks.SessionStart).toHaveLength(2);
    });
  });

  test.each(['', '\n', '{}'])('of files that hold only %j', (blank) => {
    expectRoundTrip(
      createProject({
        files: saved((_, name) => (blank === '{}' && !name.endsWith('json') ? '' : blank)),
      }),
    );
  });

  test.runIf(canLink).each([
    ['AGENTS.md', 'CLAUDE.md'],
    ['CLAUDE.md', 'AGENTS.md'],
  ])('with %s linked to %s', (link, target) => {
    const project = createProject({ files: { [target]: '# Rules\n' } });
    symlinkSync(target, project.path(link));
    expectRoundTrip(project, () => {
      expect(snapshot(project.root)[link]).toBe(`link to ${target}`);
      expect(project.read(target).match(/history:start/g)).toHaveLength(1);
    });
  });

  test.runIf(canLink).each([
    ['.claude', '.agents'],
    ['.agents', '.claude'],
  ])('with %s/skills linked to %s/skills', (link, target) => {
    const project = createProject({ files: { [`${target}/skills/deploy/SKILL.md`]: 'Deploy.' } });
    mkdirSync(project.path(link));
    symlinkSync(`../${target}/skills`, project.path(`${link}/skills`));
    expectRoundTrip(project, () => {
      expect(project.read('.claude/skills/rrr-context-history/SKILL.md')).toContain(
        '## Pick the mode',
      );
      expect(runOwnCopy(project, ['doctor']).status).toBe(0);
    });
  });
});

test('uninstall keeps the history, the iteration notes, and what the user added meanwhile', () => {
  const project = installedProject();
  project.rrr(lesson('热点键用互斥锁重建'));
  const history = project.read();
  const notes = `${skillFolder}/references/iteration-notes.md`;
  project.write(notes, '# 迭代记录\n');
  project.write('AGENTS.md', `${project.read('AGENTS.md')}\n# Later\n`);
  project.write(
    '.codex/config.toml',
    `${project.read('.codex/config.toml')}\n# Docs\n[mcp_servers.docs]\nurl = "u"\n`,
  );
  const settings = JSON.parse(project.read('.claude/settings.json'));
  settings.hooks.Stop[0].hooks.push({ type: 'command', command: 'say done' });
  project.write('.claude/settings.json', JSON.stringify(settings));
  project.write(skillFile, 'My own rules');

  const before = snapshot(project.sandbox);
  const rehearsed = project.rrr(['uninstall', '--dry-run', '--json']).json();
  expect(snapshot(project.sandbox)).toEqual(before);
  const { changes, backup } = project.rrr(['uninstall', '--json']).json();
  expect(changes).toEqual(rehearsed.changes);

  expect([project.read(), project.read(notes)]).toEqual([history, '# 迭代记录\n']);
  expect(project.read('AGENTS.md')).toBe('# Later\n');
  expect(project.read('.codex/config.toml')).toBe('# Docs\n[mcp_servers.docs]\nurl = "u"\n');
  expect(project.read('.claude/settings.json')).toBe(
    '{"hooks":{"Stop":[{"hooks":[{"type":"command","command":"say done"}]}]}}',
  );
  expect(snapshot(backup)[skillFile]).toContain('My own rules');
  expect(existsSync(project.path(`${skillFolder}/scripts`))).toBe(false);
  expect(project.rrr(['uninstall']).stdout).toMatch(/^Nothing to remove/);
});

test('a manifest that came with a clone cannot name other files for removal', () => {
  const project = installedProject({ files: { 'README.md': 'Mine' } });
  const name = `${skillFolder}/installed.json`;
  const manifest = JSON.parse(project.read(name));
  project.write(
    name,
    JSON.stringify({ ...manifest, files: { [`${skillFolder}/../../../README.md`]: '' } }),
  );
  expect(project.rrr(['uninstall']).status).toBe(2);
  expect(project.read('README.md')).toBe('Mine');
});
