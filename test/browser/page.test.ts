import { expect, test } from 'vitest';
import { generateHistory } from '../../bench/speed/generate-history.js';
import { emptyHistory } from '../../src/history/format.js';
import { exampleHistory, openPage } from './open-page.js';

test('shows the records newest first, with host, unfinished work and files that are gone', async () => {
  const { page, topics } = await openPage();
  expect(await topics()).toEqual(
    [...exampleHistory.matchAll(/^### .*｜(.*)/gm)].map(([, topic]) => topic),
  );
  expect(await page.locator('.cards h3').allTextContents()).toEqual([
    'May 2026',
    'April 2026',
    'March 2026',
  ]);
  expect(await page.locator('.unfinished').innerText()).toMatch(
    /Claude Code\s+Unfinished[^]*Alert when the sweeper/,
  );
  expect(await page.locator('.location s').allTextContents()).toEqual([
    'src/booking/redis-holds.ts',
  ]);
});

test('knowledge leads to its source, and supersession leads both ways, also past a filter', async () => {
  const { page, focusedTopic } = await openPage();
  await page.getByLabel('Host').selectOption('Codex');
  await page
    .locator('aside li', { hasText: 'Seat holds live in Postgres' })
    .getByRole('link')
    .click();
  await expect.poll(focusedTopic).toBe('Seat holds expire in Postgres');
  await page.locator('article:focus .supersedes a').click();
  await expect.poll(focusedTopic).toBe('Seat holds in Redis');
  await page.goBack();
  await expect.poll(focusedTopic).toBe('Seat holds expire in Postgres');
});

test('ranks as the command line does', async () => {
  const { project, topics, search } = await openPage();
  for (const query of [
    'seat redis',
    '回調',
    'timetabel',
    'HoldStore',
    '退款 refund',
    'fare 2026-04-15',
  ]) {
    await search(query);
    const { hits } = project.rrr(['search', query, '--json']).json();
    expect(hits.length).toBeGreaterThan(0);
    expect((await topics()).slice(0, hits.length)).toEqual(
      hits.map(({ heading }) => heading.split('｜')[2]),
    );
  }
});

test('marks what it found, narrows the knowledge, and answers half a word', async () => {
  const { page, topics, search } = await openPage();
  await search('重复入账');
  expect(await page.locator('h4 mark').first().textContent()).toBe('重复入账');
  await search('cents');
  expect(await page.locator('aside li p:first-child').allTextContents()).toEqual([
    'Money is always integer cents',
  ]);
  await search('passe');
  expect(await topics()).toContain('Passenger manifest export');
  await search('zzzzqqq');
  expect(await page.getByRole('status').textContent()).toMatch(/^No match/);
});

test('filters by host, date, file and unfinished work, and by a bar of the chart', async () => {
  const { page, topics } = await openPage();
  const clear = () => page.getByRole('button', { name: 'Clear' }).click();
  await page.getByLabel('Host').selectOption('Codex');
  await page.getByLabel('From').fill('2026-05-12');
  await page.getByLabel('To', { exact: true }).fill('2026-05-19');
  expect(await topics()).toEqual([
    'Timetable import runs out of memory',
    'Fare cache invalidation',
  ]);
  await clear();
  await page.getByLabel('File or folder').fill('src\\Booking');
  expect(await topics()).toEqual([
    'Seat holds expire in Postgres',
    'Waiting list for full sailings',
    'Seat holds in Redis',
  ]);
  await page.getByLabel('Unfinished').check();
  expect(await topics()).toEqual(['Seat holds expire in Postgres']);
  await clear();
  await page.locator('.bar').first().click();
  expect(await topics()).toEqual(['Project layout']);
});

test('works by keyboard alone', async () => {
  const { page, topics, focusedTopic } = await openPage();
  await page.keyboard.type('jjk');
  expect(await focusedTopic()).toBe('Seat holds expire in Postgres');
  await page.keyboard.type('/flaky');
  await expect.poll(topics).toEqual(['Flaky checkout test']);
  await page.keyboard.press('ArrowDown');
  expect(await focusedTopic()).toBe('Flaky checkout test');
  await page.keyboard.press('Escape');
  expect(await topics()).toHaveLength(19);
});

test('history text never becomes markup or script', async () => {
  const text =
    '</script><script>alert(1)</script><img src=x onerror=alert(2)><!--<script> [a](javascript:alert(3)) $&';
  const history = `${exampleHistory.replace('### 项目速览\n', (title) => `${title}\n- ${text}（来源：${text}）\n`)}
### ${text}

- 关键词：${text}
- 核心问题：**${text}**
- 涉及位置：${text}
- 已被替代：${text}

\`\`\`html
${text}
\`\`\`
`;
  const { page, topics, search } = await openPage(history, {}, '<img src=x onerror=alert(4)>');
  expect((await topics()).at(-1)).toBe(text);
  expect(await page.locator('pre').textContent()).toBe(text);
  expect(await page.locator('h1').textContent()).toBe('<img src=x onerror=alert(4)>');
  await search(text);
  expect(await page.locator('img, a:not([href^="#"])').count()).toBe(0);
  expect(await page.locator('script').count()).toBe(3);
});

test('the policy lets no other script run', async () => {
  const { page, complaints } = await openPage();
  await page.evaluate(() =>
    document.body.append(
      Object.assign(document.createElement('script'), { text: 'document.title = "ran"' }),
    ),
  );
  expect(await page.title()).toBe('ferryline · Project history');
  await expect.poll(() => complaints.splice(0).join()).toMatch(/Content Security Policy/);
});

test('an empty history says how to start, and a hand-edited one shows all it holds', async () => {
  const empty = await openPage(emptyHistory('ferryline'));
  expect(await empty.page.getByRole('status').textContent()).toMatch(/^No records yet/);

  const extra =
    '\n### 0206-01-01 mistyped year\n\n### no date\n\nprose\n  - nested\n\n## 其他内容\n\nloose words\n';
  const { page, topics } = await openPage(
    `\ufeff${exampleHistory}${extra}`.replaceAll('\n', '\r\n'),
  );
  expect((await topics()).slice(-3)).toEqual(['mistyped year', 'no date', '其他内容']);
  expect(await page.locator('.note').last().textContent()).toBe('loose words');
  expect(await page.locator('.bar').count()).toBeLessThan(80);
});

test('at 10,000 records it lays out only what is near, and reaches any record', async () => {
  const { text, records } = generateHistory(10_000, 3);
  const { page, topics, search, focusedTopic } = await openPage(text);
  expect(await page.getByRole('status').textContent()).toBe('10,000 records');
  expect(await topics()).toHaveLength(30);
  await page.keyboard.press('End');
  await expect.poll(async () => (await topics()).length).toBeGreaterThan(30);

  const source = page.locator('aside a').first();
  const topic = (await source.textContent())!.slice('2026-03-08 '.length);
  await source.click();
  await expect.poll(focusedTopic).toBe(topic);
  expect((await topics()).length).toBeLessThan(200);

  await search(records[9_990].conclusion);
  expect((await topics()).slice(0, 2)).toContain(records[9_990].topic);
});
