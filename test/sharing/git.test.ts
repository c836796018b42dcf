import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createProject, historyName } from '../support/project.js';
import { sampleHistory as base } from '../support/sample.js';
import { edit, headingsOf, record, recordsOf, withRecords } from './histories.js';

const [a, b, c] = ['04-03', '04-02', '04-01'].map((day) =>
  record(`2026-${day} 09:00｜Codex｜事项${day}`),
);
const adding =
  (...records: string[]) =>
  (text: string) =>
    withRecords(text, ...records);
const changing = (from: string, to: string) => (text: string) => edit(text, [from, to]);

function createTeam({ driver = true, history = base } = {}) {
  const project = createProject({ name: 'Jane Doe/项目 (1)', files: { [historyName]: history } });
  if (driver) expect(project.rrr(['init']).status).toBe(0);
  project.git('add', '-A');
  project.git('commit', '-qm', 'Start');
  project.git('tag', 'start');
  const commit = (change: (text: string) => string) => {
    project.write(historyName, change(project.read()));
    project.git('commit', '-qam', 'Archive');
  };
  return {
    ...project,
    commit,
    /** Makes a branch from the start, with a commit for each change, and stays on it. */
    branch(name: string, ...changes: ((text: string) => string)[]) {
      project.git('checkout', '-qB', name, 'start');
      changes.forEach(commit);
    },
    conflicts: (...args: string[]) => expect(() => project.git(...args)).toThrow(),
  };
}

describe('with the driver', () => {
  test('merge, rebase and cherry-pick give the same whole records in time order', () => {
    const team = createTeam();
    const amend = changing('Money', 'Money、BigInt');
    const wanted = edit(amend(withRecords(base, a, b, c)), [
      '- 遗留事项：给去重键加过期时间\n',
      '',
    ]);
    team.branch('theirs', adding(c), (text) => amend(adding(a)(text)));
    for (const command of [
      ['merge', 'theirs'],
      ['rebase', 'theirs'],
      ['cherry-pick', 'start..theirs'],
    ]) {
      team.branch('ours', adding(b), changing('- 遗留事项：给去重键加过期时间\n', ''));
      team.git(...command);
      expect(team.read()).toBe(wanted);
      expect(team.git('status', '--porcelain')).toBe('');
    }
  });

  test('a stash comes back on top of new records', () => {
    const team = createTeam();
    team.write(historyName, withRecords(base, b));
    team.git('stash');
    team.commit(adding(a, c));
    team.git('stash', 'pop');
    expect(team.read()).toBe(withRecords(base, a, b, c));
  });

  test('ten branches of five records merge with all fifty whole', { timeout: 60_000 }, () => {
    const team = createTeam();
    const recordsOn = (branch: number) =>
      [5, 4, 3, 2, 1].map((day) =>
        record(`2026-04-0${day} 09:0${(branch * day) % 4}｜Codex｜分支${branch}之${day}`),
      );
    const branches = [...Array(10).keys()];
    for (const branch of branches) team.branch(`b${branch}`, adding(...recordsOn(branch)));
    team.git('checkout', '-q', 'main');
    for (const branch of branches) team.git('merge', '--no-edit', `b${branch}`);
    const order = (text: string) => `${9 - Number(text[13])}${9 - Number(text[19])}${text}`;
    const all = branches.flatMap(recordsOn).sort((x, y) => (order(x) < order(y) ? -1 : 1));
    expect(team.read()).toBe(withRecords(base, ...all));
  });

  test('a rebase amends the record that it had to number, not its namesake', () => {
    const team = createTeam();
    const heading = '2026-04-01 09:00｜Codex｜超时';
    team.branch('theirs', adding(record(heading, 'a')));
    team.branch(
      'ours',
      adding(record(heading, 'b')),
      changing('决策：b', '决策：b；再补'),
      changing('再补', '再补；三补'),
    );
    team.git('rebase', 'theirs');
    expect(team.read()).toBe(
      withRecords(base, record(heading, 'a'), record(`${heading} (2)`, 'b；再补；三补')),
    );
  });

  test('a worktree merges, from a subfolder, whatever program its branch holds', () => {
    const team = createTeam();
    team.branch('theirs', adding(a));
    team.write('.agents/skills/rrr-context-history/scripts/rrr.cjs', 'process.exit(0)');
    team.commit((text) => text);
    const tree = join(team.sandbox, 'tree');
    team.branch('ours', adding(b));
    team.git('worktree', 'add', '-q', tree, 'theirs');
    team.git('-C', join(tree, '.agents'), 'merge', '--no-edit', 'ours');
    expect(team.git('show', `theirs:${historyName}`)).toBe(withRecords(base, a, b));
  });

  test('branches that merged each other and settled a conflict apart lose neither answer', () => {
    const team = createTeam();
    const saying = (word: string) => edit(base, ['订单服务，TypeScript', `订单服务，${word}`]);
    for (const word of ['Go', 'Rust']) {
      team.branch(word, () => saying(word));
      team.git('tag', `${word}-1`);
    }
    for (const [word, other, added] of [
      ['Go', 'Rust', a],
      ['Rust', 'Go', b],
    ]) {
      team.git('checkout', '-q', word);
      team.conflicts('merge', `${other}-1`);
      team.commit(() => withRecords(saying(word), added));
    }
    team.git('merge', '--no-edit', 'Go');
    for (const text of ['订单服务，Go', '订单服务，Rust', a, b])
      expect(team.read()).toContain(text);
  });

  test('a real conflict stops git, blocks writes, and resolves to both sides', async () => {
    const team = createTeam();
    team.branch('theirs', adding(a), changing('唯一索引挡不住', '乐观锁挡不住'));
    team.branch('ours', adding(b), changing('唯一索引挡不住', '消息表挡不住'));
    team.conflicts('merge', 'theirs');
    expect(team.read().match(/^<{7}/gm)).toHaveLength(1);
    expect(team.read()).toContain(`${a}\n${b}\n<<<<<<< ours\n### 2026-03-08`);
    expect(team.rrr(['resolve'])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/回调重复入账 \(both sides changed it\)[^]*git add/),
    });
    expect(
      recordsOf(team.read())
        .map(({ conclusion }) => /，(...)挡/.exec(conclusion)?.[1])
        .filter(Boolean)
        .sort(),
    ).toEqual(['乐观锁', '消息表']);
  });

  test.each([
    ['is missing', (program: string) => rmSync(program)],
    ['is empty', (program: string) => writeFileSync(program, '')],
  ])(
    "when the program %s, git's ordinary conflict remains, and init mends the driver",
    (_name, damage) => {
      const team = createTeam();
      team.branch('theirs', adding(a));
      team.branch('ours', adding(b));
      damage(team.path('.git/rrr-merge-driver/rrr.cjs'));
      team.conflicts('merge', 'theirs');
      expect(team.read()).toMatch(/^<{7} ours\n[^]*04-02[^]*^={7}\n[^]*04-03[^]*^>{7} theirs$/m);
      team.git('merge', '--abort');
      team.write('.git/rrr-merge-driver/older-piece.cjs', '');
      expect(team.rrr(['init']).status).toBe(0);
      expect(readdirSync(team.path('.git/rrr-merge-driver'))).not.toContain('older-piece.cjs');
      team.git('merge', '--no-edit', 'theirs');
      expect(team.read()).toBe(withRecords(base, a, b));
    },
  );

  test(
    "doctor notices its absence, and uninstall leaves git's settings as they were",
    { timeout: 60_000 },
    () => {
      const project = createProject({ files: { '.git/info/attributes': '*.png binary\n' } });
      const config = project.read('.git/config');
      const merging = () => {
        const doctor = project.rrr(['doctor', '--json']);
        expect(doctor.status).toBeLessThan(2);
        return doctor.json().findings.filter(({ section }) => section === 'Merging');
      };
      expect(project.rrr(['init', '--dry-run']).status).toBe(0);
      expect(project.read('.git/config')).toBe(config);
      expect(project.rrr(['init']).status).toBe(0);
      expect(merging()).toMatchObject([{ status: 'ok' }]);
      expect(project.rrr(['uninstall']).status).toBe(0);
      expect(merging()).toMatchObject([
        { status: 'warning', fix: expect.stringContaining('rrr init') },
      ]);
      expect([project.read('.git/config'), project.read('.git/info/attributes')]).toEqual([
        config,
        '*.png binary\n',
      ]);
      expect(existsSync(project.path('.git/rrr-merge-driver'))).toBe(false);
    },
  );
});

describe('without the driver', () => {
  const diverge = (ours: ((text: string) => string)[], theirs: typeof ours, history = base) => {
    const team = createTeam({ driver: false, history });
    team.branch('theirs', ...theirs);
    team.branch('ours', ...ours);
    return team;
  };

  test.each(['merge', 'diff3', 'zdiff3'])(
    'resolve gives whole records from the %s style, committed or not',
    async (style) => {
      for (const isCommitted of [false, true]) {
        const team = diverge([adding(b)], [adding(a, c)]);
        team.conflicts('-c', `merge.conflictStyle=${style}`, 'merge', 'theirs');
        if (isCommitted) team.git('commit', '-qam', 'Oops');
        const marked = team.read();
        await team.history.resolve({ dryRun: true });
        expect(team.read()).toBe(marked);
        const { backup, ...result } = await team.history.resolve();
        expect(result).toMatchObject({
          status: 'resolved',
          records: 5,
          conflicts: [],
          unmerged: !isCommitted,
        });
        expect(team.read()).toBe(withRecords(base, a, b, c));
        expect(readdirSync(join(backup!, '.Codex'))).toEqual(['对话历史.md']);
        expect(await team.history.resolve()).toMatchObject({ status: 'unchanged' });
      }
    },
  );

  test('resolve revives nothing, in a rebase with CRLF', async () => {
    const team = diverge([adding(a)], [changing(c, b)], withRecords(base, c));
    team.git('config', 'core.autocrlf', 'true');
    team.conflicts('rebase', 'theirs');
    await team.history.resolve();
    expect(team.read()).toBe(withRecords(base, a, b).replaceAll('\n', '\r\n'));
  });

  test('resolve keeps what was typed into the file after the conflict', async () => {
    const team = diverge([adding(a)], [adding(b)]);
    team.conflicts('merge', 'theirs');
    team.write(historyName, edit(team.read(), ['Money', 'Money、BigInt']));
    await team.history.resolve();
    expect(team.read()).toBe(edit(withRecords(base, a, b), ['Money', 'Money、BigInt']));
  });

  test('committed amendments combine, and a conflict inside a committed one is mended too', async () => {
    const amend = (word: string) => changing('跨库写入', `跨库写入；${word}`);
    const team = diverge([amend('a'), adding(a)], [amend('b'), adding(b)]);
    team.conflicts('merge', 'theirs');
    team.git('commit', '-qam', 'Oops');
    team.branch('third', adding(c));
    team.conflicts('merge', 'ours');
    team.git('commit', '-qam', 'Oops again');
    await team.history.resolve();
    expect(team.read().replace('；b；a', '；a；b')).toBe(amend('a；b')(withRecords(base, a, b, c)));
  });

  test('one branch migrated the old log while another wrote on in it', async () => {
    const old = '# 日志\n\n## 2025-01-01 立项\n\n定了范围\n';
    const team = diverge([], [(text) => `${text}\n## 2025-01-02 选型\n\n用 Vite\n`], old);
    await team.history.migrate();
    team.commit((text) => text);
    team.conflicts('merge', 'theirs');
    await team.history.resolve();
    expect(headingsOf(team.read())).toEqual(['2025-01-02｜选型', '2025-01-01｜立项']);
  });

  test('a quoted conflict is text, and half a conflict is refused', async () => {
    const quoting = `${a}\n\`\`\`\n<<<<<<< HEAD\nx\n=======\ny\n>>>>>>> dev\n\`\`\`\n`;
    const project = createProject({
      files: {
        [historyName]: withRecords(base, quoting, `<<<<<<< HEAD\n${b}=======\n${c}>>>>>>> dev\n`),
      },
    });
    await project.history.resolve();
    expect(project.read()).toBe(withRecords(base, quoting, b, c));
    expect(await project.history.resolve()).toMatchObject({ status: 'unchanged' });
    project.write(historyName, withRecords(base, `<<<<<<< HEAD\n${b}`));
    await expect(project.history.resolve()).rejects.toThrow(/:25 has a conflict marker without/);
  });
});
