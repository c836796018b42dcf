import { expect, test } from 'vitest';
import { emptyHistory } from '../../src/history/format.js';
import { about } from '../keeping/support.js';
import { converse } from '../support/hook.js';
import { createProject, historyName, setClock } from '../support/project.js';

/** Nineteen records of this minute, each with work left. */
async function busyProject() {
  const project = createProject();
  for (let number = 0; number < 19; number++)
    await project.history.record(
      about(`invoice${number}`, { keywords: ['billing'], remaining: `Step ${number}` }),
    );
  return project;
}

test('every list that is cut says so, and log and todo give it whole', async () => {
  const project = await busyProject();
  expect(converse(project).start().context).toMatch(/Unfinished work: \d+ of 19 shown/);
  expect(project.rrr(['search', 'billing']).stdout).toContain('10 of 19 records');
  expect(project.rrr(['log', '--limit', '5']).stdout).toContain('5 of 19');
  expect(project.rrr(['log', '--since', 'yesterday', '--json']).json().records).toHaveLength(19);
  for (const prompt of ["What's still open?", '帮我写本周周报'])
    expect(
      converse(project, { session: prompt })
        .prompt(prompt)
        .context.match(/｜invoice\d+/g),
    ).toHaveLength(19);

  const { items } = await project.history.todo();
  await project.history.done(
    items.slice(0, 2).map(({ id }) => id),
    { note: 'Both are shipped' },
  );
  expect((await project.history.todo()).items).toEqual(
    items.slice(2).map(({ id, remaining }) => expect.objectContaining({ id, remaining })),
  );
  expect((await project.history.log()).total).toBe(20);
});

test("a pull request's description gets the records of its branch", async () => {
  const project = createProject({ files: { [historyName]: emptyHistory('shop') } });
  await project.history.record(about('walrus'));
  project.git('add', '--all');
  project.git('commit', '--quiet', '--message=first');
  project.git('switch', '--quiet', '--create', 'feature');
  await project.history.record(about('pelican'));
  const { context } = converse(project).prompt('write the PR description for this branch');
  expect(context).toContain('pelican');
  expect(context).not.toContain('walrus');
});

test('outside Shanghai, times are said once to be in its zone', async () => {
  const project = await busyProject();
  const notes = (TZ: string) =>
    project.rrr(['log'], { env: { TZ } }).stdout.match(/Asia\/Shanghai/g) ?? [];
  expect([notes('Europe/Paris').length, notes('Asia/Shanghai').length]).toEqual([1, 0]);
});

test('aliases are asked for, listed by audit, added by a plan, and found', async () => {
  const { history } = createProject();
  const { id, onlyLanguage } = await history.record(about('pelican'));
  expect(onlyLanguage).toBe('English');
  const [{ ref }] = (await history.audit()).lackingAliases.records;
  await expect(
    history.maintain({ plan: [{ do: 'alias', record: ref, aliases: ['密码：hunter2x9'] }] }),
  ).rejects.toThrow(/aliases holds/);
  await history.maintain({ plan: [{ do: 'alias', record: ref, aliases: ['鹈鹕', '水鸟'] }] });
  expect((await history.search('鹈鹕')).hits).toMatchObject([{ id }]);
  expect((await history.audit()).lackingAliases.total).toBe(0);
  expect((await history.record(about('walrus', { aliases: '海象' }))).onlyLanguage).toBeUndefined();
});

test('a record that holds the typed text comes first, and no match offers no knowledge', async () => {
  const { history } = createProject();
  const { id } = await history.record(
    about('card', {
      locations: ['src/order-summary-card.tsx'],
      promote: ['lessons=Keep the tax separate from the price'],
    }),
  );
  for (let number = 0; number < 14; number++) await history.record(about(`sum of order ${number}`));
  expect((await history.search('order-sum')).hits[0].id).toBe(id);
  expect(await history.search('kubernetes ingress price certificate')).toMatchObject({
    hits: [],
    knowledge: [],
  });
});

test('a search for a word such as resume looks for that word', async () => {
  const { history } = createProject();
  const { id } = await history.record(
    about('downloads', { conclusion: 'The client can resume with a Range header' }),
  );
  await history.record(about('chore'));
  expect((await history.search('resume')).hits).toMatchObject([{ id }]);
});

test("in one package of a monorepo, the briefing puts that package's records first", async () => {
  const project = createProject({
    files: { 'packages/pay/package.json': '{}', 'packages/pay/a.ts': '' },
  });
  setClock('2026-03-01 10:00');
  await project.history.record(about('pelican', { locations: ['packages/pay/a.ts'] }));
  setClock('2026-03-02 10:00');
  for (let number = 0; number < 8; number++) await project.history.record(about(`chore${number}`));
  const { context } = converse(project).send('SessionStart', {
    source: 'startup',
    cwd: project.path('packages/pay'),
  });
  expect(context).toMatch(/Latest on packages\/pay\n.*pelican[^]*chore/);
});
