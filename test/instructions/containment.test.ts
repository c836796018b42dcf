import { describe, expect, test } from 'vitest';
import { converse } from '../support/hook.js';
import { cannotLink, projectWith, rulesIn } from './support.js';

const secrets = {
  '~/.ssh/id_ed25519': 'RULE_secret',
  '../outside/notes.md': 'RULE_secret',
  '.env': 'RULE_secret',
  'private/plan.md': 'RULE_secret',
  '.gitignore': '.env\nprivate/\n*.local.md\n',
};

/** All that leaves the tool: printed, or handed to either host at the start and on a touch. */
function everythingFrom(project: ReturnType<typeof projectWith>) {
  const handed = ['claude', 'codex'].flatMap((host) => {
    const chat = converse(project, { host, session: host, flags: ['--rules'] });
    return [
      chat.start().stdout,
      chat.before('Read', { file_path: project.path('lib/a.ts') }).stdout,
    ];
  });
  const printed = [['show', '--path', 'lib/a.ts'], ['check']].map((args) => {
    const { status, stdout } = project.rrr(['rules', ...args]);
    expect(status).toBeLessThan(2);
    return stdout;
  });
  return [...handed, ...printed].join('\n');
}

describe("a project's file cannot pull in", () => {
  test('the home folder, the parent folder, an ignored file or .git, by any import', async () => {
    const project = projectWith(secrets);
    project.write('.git/notes.md', 'RULE_secret');
    const targets = [
      '~/.ssh/id_ed25519',
      '../outside/notes.md',
      'docs/../../outside/notes.md',
      '.env',
      'private/plan.md',
      '.git/notes.md',
    ];
    const imports = [...targets, `"${project.home}/.ssh/id_ed25519"`]
      .map((target) => `@${target}`)
      .join('\n');
    project.write('cc.md', `RULE_fine\n${imports}\n@relay.md`);
    project.write('relay.md', imports);
    project.write('lib/RULES.md', '@../.env @~/.ssh/id_ed25519');
    expect(new Set(rulesIn(everythingFrom(project)))).toEqual(new Set(['fine']));
    const { findings } = await project.history.rulesCheck();
    expect(
      findings.filter(({ kind, path }) => kind === 'refused' && path === 'cc.md'),
    ).toHaveLength(7);
  });

  test.skipIf(cannotLink)('any of them through a link', () => {
    const project = projectWith({
      ...secrets,
      'cc.md': 'RULE_fine @docs/key.md @linked/notes.md @docs/env.md',
      'docs/key.md': '-> ~/.ssh/id_ed25519',
      'docs/env.md': '-> .env',
      linked: '-> ../outside',
      'RULES.md': '-> ../outside/notes.md',
      '.chainlesschain/rules.md': '-> .env',
      '.claude/rules/out': '-> ../outside',
      '.claude/rules/ignored': '-> private',
      '.claude/agent-memory/reviewer/MEMORY.md': '-> .env',
      'lib/.claude/rules': '-> ../outside',
      'lib/cc.md': '-> private/plan.md',
    });
    expect(new Set(rulesIn(everythingFrom(project)))).toEqual(new Set(['fine']));
    const subagent = converse(project, { host: 'codex', flags: ['--rules'] });
    expect(
      rulesIn(subagent.send('SubagentStart', { agent_id: 'a', agent_type: 'reviewer' }).context),
    ).toEqual(['fine']);
  });

  test('anything through a local file that the repository brought', async () => {
    const project = projectWith({
      ...secrets,
      'cc.local.md': 'RULE_fine @~/.ssh/id_ed25519 @.env',
    });
    expect(await project.shown()).toEqual(['fine', 'secret', 'secret']);
    project.git('add', '--force', 'cc.local.md');
    expect(await project.shown()).toEqual(['fine']);
  });

  test('a file that became ignored after it was first loaded', async () => {
    const project = projectWith({ 'cc.md': '@notes.md', 'notes.md': 'RULE_notes' });
    expect(await project.shown()).toEqual(['notes']);
    project.write('.git/info/exclude', 'notes.md');
    expect(await project.shown()).toEqual([]);
  });

  test('a file of an ignored repository inside the project', async () => {
    const project = projectWith({
      ...secrets,
      'cc.md': '@private/plan.md @shared/a.md',
      'shared/a.md': 'RULE_shared',
    });
    for (const folder of ['private', 'shared']) project.git('init', '--quiet', folder);
    expect(await project.shown()).toEqual(['shared']);
  });

  test('what looks private where there is no git to ask', async () => {
    const project = projectWith(
      {
        ...secrets,
        '.aws/credentials': 'RULE_secret',
        '.docs/a.md': 'RULE_a',
        'cc.md': '@.env @.aws/credentials @.docs/a.md',
      },
      { git: false },
    );
    expect(await project.shown()).toEqual(['a']);
  });

  test('an import that git cannot be asked about', () => {
    const project = projectWith({ ...secrets, 'cc.md': 'RULE_fine @.env' });
    const { stdout, stderr } = project.rrr(['rules', 'show'], { env: { PATH: project.home } });
    expect(rulesIn(stdout)).toEqual(['fine']);
    expect(stderr).toContain('git could not be asked');
  });
});

test("the user's own files may reach anywhere, but do not lend that right to the project's", async () => {
  const project = projectWith({
    ...secrets,
    '~/.mycli/RULES.md': '@~/notes/style.md',
    '~/notes/style.md': 'RULE_style',
    '~/notes/mine.md': 'RULE_mine',
    'cc.local.md': '@~/notes/mine.md @team.md',
    'team.md': 'RULE_team @~/.ssh/id_ed25519',
  });
  expect(await project.shown()).toEqual(['style', 'mine', 'team']);
});

describe("Claude Code's private files", () => {
  const files = {
    '.gitignore': '*.local.md\n',
    '~/.claude/CLAUDE.md': 'RULE_user @~/notes.md',
    '~/notes.md': 'RULE_notes',
    'CLAUDE.md': 'RULE_shared',
    'CLAUDE.local.md': 'RULE_local',
    'lib/CLAUDE.local.md': 'RULE_deep',
  };
  const toCodex = (project, env = {}) => {
    const chat = converse(project, { host: 'codex', flags: ['--rules'], env });
    return rulesIn(
      chat.start().stdout + chat.before('Read', { file_path: project.path('lib/a.ts') }).stdout,
    );
  };

  test('reach Codex only with RRR_SHARE_PRIVATE=1', () => {
    const project = projectWith(files);
    expect(toCodex(project)).toEqual(['shared']);
    expect(toCodex(project, { RRR_SHARE_PRIVATE: '1' })).toEqual([
      'user',
      'notes',
      'shared',
      'local',
      'deep',
    ]);
  });

  test('do not reach it by an import', () => {
    const imports = {
      'AGENTS.md': '@CLAUDE.local.md',
      'RULES.md': '@lib/CLAUDE.local.md',
      '~/.mycli/RULES.md': '@~/.claude/CLAUDE.md',
    };
    expect(toCodex(projectWith({ ...files, ...imports }))).toEqual(['shared']);
  });

  test.skipIf(cannotLink)('do not reach it by a link', () => {
    const links = {
      'RULES.md': '-> CLAUDE.local.md',
      '~/.chainlesschain/cc.md': '-> ~/.claude/CLAUDE.md',
    };
    expect(toCodex(projectWith({ ...files, ...links }))).toEqual(['shared']);
  });

  test.skipIf(cannotLink)('do not reach it under the name that they are linked to', () => {
    const linked = {
      'CLAUDE.local.md': '-> notes.local.md',
      'notes.local.md': 'RULE_local',
      'RULES.md': '@CLAUDE.local.md',
    };
    expect(toCodex(projectWith({ ...files, ...linked }))).toEqual(['shared']);
  });
});
