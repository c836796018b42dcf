import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { runFile, runOwnCopy, startSession } from '../setup/support.js';
import { createProject, historyName } from '../support/project.js';

const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'rrr-package-')));
const source = join(folder, 'source');
// npm needs the real home folder, for its registry and its cache. A test project replaces it.
const env = {
  ...process.env,
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
};
const shell = (command: string, cwd: string) =>
  execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
const patience = 600_000;

/** A repository of the working tree as it stands, with nothing built. */
beforeAll(() => {
  cpSync('.', source, {
    recursive: true,
    filter: (path) => !['.git', 'node_modules', 'dist'].includes(basename(path)),
  });
  shell('git init --quiet && git add --all', source);
  shell(
    'git -c user.name=test -c user.email=test@example.com commit --quiet --no-gpg-sign -m Copy',
    source,
  );
});
afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }), patience);

const origins = {
  'npm pack'() {
    shell('npm ci --ignore-scripts && npm pack', source);
    return join(source, `${manifest.name}-${manifest.version}.tgz`);
  },
  'a git URL': () => `git+${pathToFileURL(source)}`,
};

test.each(Object.keys(origins))(
  'installed from %s, it archives and finds',
  { timeout: patience },
  (origin) => {
    const user = join(folder, origin);
    mkdirSync(user);
    writeFileSync(join(user, 'package.json'), '{ "private": true }\n');
    shell(`npm install "${origins[origin]()}"`, user);
    for (const bin of Object.keys(manifest.bin))
      expect(shell(`npm exec -- ${bin} --version`, user)).toContain(manifest.version);

    const project = createProject();
    const program = join(user, 'node_modules', manifest.name, manifest.bin.rrr);
    const rrr = (...args: string[]) => runFile(project, program, args);
    const record = (topic: string, conclusion: string) => [
      ...[
        'record',
        '--host',
        'codex',
        '--topic',
        topic,
        '--keywords',
        topic,
        '--problem',
        '线上告警',
      ],
      ...[
        '--conclusion',
        conclusion,
        '--verified',
        '压测通过',
        '--promote',
        `decisions=${conclusion}`,
        '--json',
      ],
    ];
    expect(rrr('init')).toMatchObject({ status: 0, stderr: '' });
    const { id, line } = rrr(...record('回调幂等', '回调用 Redis SETNX 去重')).json();
    expect(rrr('search', 'idempotent', '--json').json().hits).toMatchObject([{ id, line }]);
    expect(rrr('grep', 'SETNX', '--json').json().hits).toMatchObject([{ id }]);
    expect(rrr('context').stdout).toContain(`${historyName}:${line}`);

    const script = `import { classify, openHistory } from '${manifest.name}';
    const { hits } = await openHistory(process.argv[2]).search('回调', { limit: 1 });
    console.log(JSON.stringify([hits[0].id, classify('继续上次的').mode]));`;
    writeFileSync(join(user, 'script.mjs'), script);
    expect(runFile(project, join(user, 'script.mjs'), [project.root]).json()).toEqual([
      id,
      'retrieve',
    ]);

    expect(rrr('install')).toMatchObject({ status: 0, stderr: '' });
    rmSync(user, { recursive: true });
    const settings = join(project.home, '.claude/settings.json');
    expect(startSession(project, settings, project.root)).toContain('SETNX');
    const second = runOwnCopy(project, record('缓存击穿', '同一个键只让一个请求回源')).json();
    expect(runOwnCopy(project, ['search', 'cache', '--json']).json().hits).toMatchObject([
      { id: second.id },
    ]);
    expect(runOwnCopy(project, ['context']).stdout).toMatch(/SETNX[^]*回源/);
  },
);
