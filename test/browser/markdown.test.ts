import { expect, test } from 'vitest';
import { emptyHistory } from '../../src/history/format.js';
import { openPage } from './open-page.js';

const withRecord = (body: string) =>
  openPage(`${emptyHistory('ferryline')}\n### 2026-03-08｜Timeouts\n\n${body}\n`);

test('code under a bullet or a label keeps its lines and its signs', async () => {
  const fence = '  ```diff\n  - timeout: 30\n  + timeout: 60\n  ```';
  const { page } = await withRecord(
    `- 结论与决策：Wait longer\n${fence}\n- Changed the config:\n${fence}`,
  );
  expect(await page.locator('pre').allTextContents()).toEqual(
    Array(2).fill('- timeout: 30\n+ timeout: 60'),
  );
  expect(await page.locator('.note li pre, .conclusion pre').count()).toBe(2);
});

test('a table is a table, under a label or by itself', async () => {
  const table = ['| Port | ms |', '|---|--:|', '| Oban | 30 |'];
  const { page } = await withRecord(
    `- 结论与决策：\n  ${table.join('\n  ')}\n\n${table.join('\n')}`,
  );
  expect(await page.locator('td').allTextContents()).toEqual(['Oban', '30', 'Oban', '30']);
});

test('powers, comments, HTML and pictures show as typed, and bold and links as a viewer has them', async () => {
  const typed = [
    'Back off 2**n seconds, up to 2**6',
    '<!-- ask the port -->',
    '<b>loud</b>',
    '![map](https://example.com/map.png)',
  ];
  const { page } = await withRecord(
    `- 核心问题：> 5 ms is **slow**\n\n${typed.join('\n\n')}\n\n- [x] See [the docs](https://example.com/docs)`,
  );
  const text = await page.locator('article').innerText();
  for (const part of [...typed, '> 5 ms is slow', 'See the docs']) expect(text).toContain(part);
  expect(await page.locator('article strong, article b').allTextContents()).toEqual(['slow']);
  expect(await page.getByRole('link', { name: 'the docs' }).getAttribute('href')).toBe(
    'https://example.com/docs',
  );
});

test('a match far into a long paragraph is shown', async () => {
  const { page, search } = await withRecord(`${'word '.repeat(4000)}narwhal`);
  expect(await page.locator('article').innerText()).not.toContain('narwhal');
  await search('narwhal');
  expect(await page.locator('mark').allTextContents()).toEqual(['narwhal']);
});
