import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { format } from 'prettier';
import { parse as parseToml } from 'smol-toml';
import { describe, expect, test } from 'vitest';
import { parse as parseYaml } from 'yaml';
import { skillFile, skillFolder } from '../../src/hosts/layout.js';
import { createProject, historyName } from '../support/project.js';
import {
  canLink,
  commitAll,
  gitStatus,
  init,
  installedProject,
  lesson,
  runOwnCopy,
  snapshot,
  runFile,
} from './support.js';

const wiredFiles = [
  '.claude/settings.json',
  '.mcp.json',
  '.codex/hooks.json',
  '.codex/config.toml',
  'AGENTS.md',
];

describe('a first install', () => {
  test('says where it went, whether git will commit the history, and what is left to do', () => {
    const project = createProject({ name: 'Jane Doe/项目 (1)', files: { 'src/pay/index.ts': '' } });
    const { status, stdout } = project.rrr(['init'], { cwd: 'src/pay' });
    expect(status).toBe(0);
    expect(stdout).toContain(` in ${project.root}\n`);
    expect(stdout).toMatch(/Git will commit \.codex\/对话历史\.md/i);
    expect(stdout).toMatch(/Codex: .*trust the hooks.*\$session-log/);
    expect(stdout).toMatch(/Claude Code: .*\/session-log/);
    expect(project.read()).toMatch(/^# 对话历史 · 项目 \(1\)\n/);
    expect(project.read(skillFile)).toBe(readFileSync(skillFile, 'utf8'));

    const written = Object.values(snapshot(project.root)).join('\n');
    expect(written).not.toContain(project.sandbox);
    expect(written).not.toContain(process.cwd());
  });

  test('grants the narrowest permissions, and enables the server beside the hooks that need it', () => {
    const project = installedProject();
    const [shared, own] = ['settings', 'settings.local'].map((name) =>
      JSON.parse(project.read(`.claude/${name}.json`)),
    );
    expect(shared.permissions).toEqual({
      allow: [
        'context',
        'search',
        'show',
        'record',
        'knowledge',
        'audit',
        'iterate',
        'log',
        'handoff',
      ].map((tool) => `mcp__rrr__${tool}`),
    });
    expect(Object.keys(shared)).toEqual(['permissions', 'hooks', 'enabledMcpjsonServers']);
    expect(own).toEqual(shared);
    expect(parseToml(project.read('.codex/config.toml'))).toEqual({
      mcp_servers: {
        rrr: {
          ...JSON.parse(project.read('.mcp.json')).mcpServers.rrr,
          env_vars: expect.arrayContaining(['RRR_OFF', 'XDG_STATE_HOME']),
        },
      },
    });
    expect(gitStatus(project)).not.toContain('settings.local.json');
    for (const trust of ['.codex', '.claude', '.claude.json'])
      expect(existsSync(join(project.home, trust))).toBe(false);
    expect(existsSync(project.path('CLAUDE.md'))).toBe(false);
  });

  test('gives Codex the triggers, in a block that a formatter leaves alone', async () => {
    const agents = installedProject().read('AGENTS.md');
    expect(agents).toContain(
      parseYaml(readFileSync(skillFile, 'utf8').split('---')[1]).description,
    );
    expect(await format(agents, { parser: 'markdown' })).toBe(agents);
  });

  test('puts the block where Codex reads it: early in a long file, and in an override', () => {
    const files = { 'AGENTS.md': '很长的规则。\n'.repeat(3000), 'AGENTS.override.md': '# Mine\n' };
    const project = installedProject({ files });
    expect(project.read('AGENTS.md')).toMatch(/^<!-- rrr-context-history:start/);
    expect(project.read('AGENTS.override.md')).toContain(skillFile);
  });

  test('a second run changes nothing, and reading never dirties the tree', () => {
    const project = installedProject();
    project.rrr(lesson('热点键用互斥锁重建'));
    commitAll(project);
    const before = snapshot(project.root);
    expect(init(project)).toMatchObject({
      status: 'unchanged',
      changes: [],
      history: { state: 'committed' },
    });
    for (const args of [['init'], ['search', '缓存'], ['context'], ['knowledge'], ['doctor']]) {
      expect(runOwnCopy(project, args), args[0]).toMatchObject({ status: 0, stderr: '' });
    }
    expect(snapshot(project.root)).toEqual(before);
    expect(gitStatus(project)).toBe('');
  });

  test('--dry-run lists what a real run changes, and writes nothing', () => {
    const project = createProject({
      files: { 'AGENTS.md': '# Rules\n', [skillFile]: '写入 对话历史.md' },
    });
    const before = snapshot(project.sandbox);
    const rehearsed = init(project, '--dry-run');
    expect(snapshot(project.sandbox)).toEqual(before);
    expect(rehearsed.changes).toEqual(init(project).changes);
  });

  test('works without git', () => {
    const project = createProject({ git: false, files: { 'package.json': '{"type":"module"}' } });
    expect(init(project).history.state).toBe('no-git');
    expect(runOwnCopy(project, ['doctor']).status).toBe(0);
  });

  test('says what git ignores, and lets no broad rule drop a piece of the program', () => {
    const project = createProject({
      files: { '.gitignore': 'scripts\n*.cjs\n*.txt\n.claude/\n对话历史.md\n' },
    });
    const { notes, history } = init(project);
    expect(history).toMatchObject({ state: 'private', rule: '.gitignore:5:对话历史.md' });
    expect(notes).toEqual([
      expect.stringMatching(/Git ignores .*\.claude\/settings\.json \(\.gitignore:4:/),
    ]);
    expect(
      project.git('ls-files', '--others', '--ignored', '--exclude-standard', skillFolder),
    ).toBe('');
  });
});

describe('choices', () => {
  const present = (project) => wiredFiles.filter((file) => existsSync(project.path(file)));

  test('--hosts sets up one host, is remembered, and adds up', () => {
    const project = installedProject({}, '--hosts', 'codex');
    expect(present(project)).toEqual(wiredFiles.slice(2));
    expect(existsSync(project.path('.claude'))).toBe(false);
    expect(init(project).status).toBe('unchanged');
    expect(init(project, '--hosts', 'Claude Code').hosts).toEqual(['claude', 'codex']);
    expect(present(project)).toEqual(wiredFiles);
    expect(present(installedProject({}, '--hosts', 'claude'))).toEqual(wiredFiles.slice(0, 2));
  });

  test('--no-hooks keeps the server, is remembered, and can be taken back', () => {
    const project = installedProject();
    const hooked = snapshot(project.root);
    init(project, '--no-hooks');
    expect(present(project)).toEqual(wiredFiles.filter((file) => file !== '.codex/hooks.json'));
    for (const name of ['settings', 'settings.local'])
      expect(project.read(`.claude/${name}.json`)).not.toContain('hook');
    expect(init(project)).toMatchObject({ status: 'unchanged', hooks: false });
    init(project, '--no-hooks=false');
    expect(snapshot(project.root)['.codex/hooks.json']).toBe(hooked['.codex/hooks.json']);
  });
});

describe('a refusal names its cause and changes nothing', () => {
  test.each([
    [
      '.claude/settings.json',
      '{\n  "env": { "KEY": "s3cret" \n',
      /settings\.json.*not valid JSON \(line 3/,
    ],
    ['.claude/settings.json', '{"hooks": []}', /"hooks" must be an object/],
    [
      '.claude/settings.json',
      '{"permissions": {"allow": "s3cret"}}',
      /"permissions.allow" must be an array/,
    ],
    ['.claude/settings.local.json', '[]', /must be an object/],
    ['.mcp.json', '{"mcpServers": {"rrr": {"command": "s3cret"}}}', /server named "rrr"/],
    ['.codex/hooks.json', Buffer.from('\ufeff{}', 'utf16le'), /hooks\.json is not UTF-8/],
    ['.codex/config.toml', 'key = "s3cret\n', /config\.toml.*not valid TOML \(line 1/],
    ['.codex/config.toml', 'mcp_servers = { a = { command = "s3cret" } }\n', /inline table/],
    ['AGENTS.md', '<!-- rrr-context-history:start -->\nMine\n', /AGENTS\.md.*must have the line/],
    ['AGENTS.md/notes.md', '', /AGENTS\.md is not a regular file/],
    ['.agents', '', /needs a folder where there is a file/],
    [`${skillFolder}/installed.json`, '<<<<<<< ours', /installed\.json is damaged/],
  ])('%s: %s', (file, content, cause) => {
    const project = createProject({ files: { [file]: content } });
    const before = snapshot(project.sandbox);
    const { status, stderr } = project.rrr(['init']);
    expect([status, stderr]).toEqual([2, expect.stringMatching(cause)]);
    expect(stderr).not.toContain('s3cret');
    expect(snapshot(project.sandbox)).toEqual(before);
  });

  test('an unknown host, and the home folder', () => {
    const project = createProject();
    expect(project.rrr(['init', '--hosts', 'cursor'])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/hosts must be claude, codex/),
    });
    expect(project.rrr(['init', '-C', project.home])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/home folder is not a project/),
    });
    expect([snapshot(project.home), existsSync(project.path(historyName))]).toEqual([{}, false]);
  });

  test.runIf(canLink)('a link that leads out of the project', () => {
    const project = createProject();
    mkdirSync(join(project.home, '.claude'));
    symlinkSync(join(project.home, '.claude'), project.path('.claude'));
    const before = snapshot(project.sandbox);
    expect(project.rrr(['init'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('leads out of'),
    });
    expect(snapshot(project.sandbox)).toEqual(before);
  });
});

test("what init adds passes Prettier's check", () => {
  const project = installedProject();
  const prettier = resolve('node_modules/prettier/bin/prettier.cjs');
  expect(runFile(project, prettier, ['--list-different', '.'])).toMatchObject({
    status: 0,
    stdout: '',
  });
});
