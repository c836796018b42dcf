import { expect, test } from 'vitest';
import { emptyHistory } from '../../src/history/format.js';
import { about } from '../keeping/support.js';
import { exampleHistory, openPage } from './open-page.js';

/** Numbered records, the oldest of which backs a decision. */
function numbered(count: number, more = '') {
  const heading = (number: number) =>
    `${new Date(Date.UTC(2020, 0, number)).toISOString().slice(0, 10)}｜Codex｜Ferry ${number}`;
  const records = Array.from(
    { length: count },
    (_, index) =>
      `### ${heading(count - index)}\n\n- 核心问题：The sum of order ${index}\n- 涉及位置：src/pay/Notify.ts\n`,
  );
  return (
    emptyHistory('ferryline').replace('关键决策\n', `关键决策\n\n- Sail（来源：${heading(1)}）\n`) +
    ['', ...records, more].join('\n')
  );
}

test('Back returns to the view as it was, and the address alone gives it too', async () => {
  const { page, topics, search, focusedTopic } = await openPage(numbered(32));
  const view = async () => [
    (await topics())[0],
    await page.evaluate(() => Math.round(scrollY)),
    await page.getByRole('searchbox').inputValue(),
    await page.getByLabel('To', { exact: true }).inputValue(),
  ];
  const plain = await view();
  await page.locator('aside a').click();
  await expect.poll(focusedTopic).toBe('Ferry 1');
  await page.evaluate(() => history.back());
  await expect.poll(view).toEqual(plain);

  await page.getByLabel('From').fill('2020-01-05');
  await search('sail ferry');
  await page.evaluate(() => scrollTo(0, 900));
  await expect.poll(() => page.url()).toMatch(/#query=sail\+ferry&since=2020-01-05&at=/);
  const narrowed = await view();
  await page.locator('aside a').click();
  await expect.poll(focusedTopic).toBe('Ferry 1');
  await page.evaluate(() => history.back());
  await expect.poll(view).toEqual(narrowed);

  const address = page.url();
  await page.goto('about:blank');
  await page.goto(address);
  await expect.poll(() => page.evaluate(() => document.activeElement.id)).toBe(address.slice(-8));
  expect(await page.getByLabel('From').inputValue()).toBe('2020-01-05');
});

test('a card links to itself, its id can be searched, and an unknown id is named', async () => {
  const { page, topics, search } = await openPage();
  const link = page.locator('article .id').nth(3);
  const [id, topic] = [await link.textContent(), (await topics())[3]];
  await link.click();
  await expect.poll(() => new URL(page.url()).hash).toBe(`#${id}`);
  await search(id);
  expect(await topics()).toEqual([topic]);
  await page.evaluate(() => (location.hash = 'ffffffff'));
  expect(await page.getByRole('alert').textContent()).toContain(
    'No record here has the id ffffffff',
  );
});

test('all matches are counted, typed text comes first, and a path may be given as tools print it', async () => {
  const { page, topics, search } = await openPage(
    numbered(250, '### 2019-01-01｜Card\n\n- 涉及位置：src/order-summary-card.tsx\n'),
  );
  await search('ferry');
  expect(await page.getByRole('status').textContent()).toBe('250 records, best first');
  await search('order-sum');
  expect((await topics())[0]).toBe('Card');
  await search('');
  for (const path of ['src/pay/Notify.ts:42', './src/pay']) {
    await page.getByLabel('File or folder').fill(path);
    expect(await page.getByRole('status').textContent()).toBe('250 records');
  }
});

test('no key drops the focus', async () => {
  const { page, focusedTopic } = await openPage(numbered(2000));
  await page.keyboard.type('jj');
  await page.keyboard.press('Escape');
  expect(await focusedTopic()).toBe('Ferry 1999');
  await page.locator('article:focus .location').press('Enter');
  expect(await focusedTopic()).toBe('Ferry 1999');
  await page.keyboard.type('/ferry 77\n');
  await expect.poll(focusedTopic).toBe('Ferry 77');
});

test('showing newer records leaves the reader in place', async () => {
  const { page, topics } = await openPage(numbered(300));
  await page.locator('aside a').click();
  const [first] = await topics();
  const card = page.locator('article', { has: page.getByText(first, { exact: true }) });
  const newer = page.getByRole('button', { name: 'Show newer records' });
  await newer.scrollIntoViewIfNeeded();
  await newer.focus();
  const { y } = await card.boundingBox();
  await page.keyboard.press('Enter');
  expect((await topics())[0]).not.toBe(first);
  expect(Math.abs((await card.boundingBox()).y - y)).toBeLessThan(2);
});

test('at 320 px the dates have room, and bars without a host have a legend', async () => {
  const { page } = await openPage(`${exampleHistory}\n### 2026-03-01｜By hand\n`, {
    viewport: { width: 320, height: 640 },
  });
  expect((await page.getByLabel('From').boundingBox()).width).toBeGreaterThan(150);
  expect(await page.locator('figcaption').innerText()).toContain('No host');
});

test('unfinished work is listed, and a record of another branch says which', async () => {
  const { page, project, focusedTopic } = await openPage();
  project.git('add', '--all');
  project.git('commit', '--quiet', '--message=first');
  project.git('switch', '--quiet', '--create', 'feature');
  await project.history.record(about('pelican', { remaining: 'Count the fish' }));
  project.git('commit', '--quiet', '--all', '--message=work');
  project.git('switch', '--quiet', 'main');
  project.rrr(['view']);
  await page.reload();
  expect(await page.locator('.open-work').innerText()).toMatch(
    /Count the fish[^]*Alert when the sweeper/,
  );
  await page.locator('.open-work a').first().click();
  expect(await focusedTopic()).toBe('pelican');
  expect(await page.locator('article:focus .place').textContent()).toBe('On the branch feature');
});
