// Playwright drives only its own build of Firefox, so the stock one gets a shorter visit through Puppeteer.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { launch } from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { createProject, historyName } from '../support/project.js';

test('in Firefox the page draws Markdown, searches, follows a link and goes back', async () => {
  const table = '\n### 2026-01-01｜Ports\n\n| Port | ms |\n|---|---|\n| Oban | 30 |\n';
  const history = readFileSync('test/browser/fixtures/ferryline.md', 'utf8') + table;
  const project = createProject({ files: { [historyName]: history } });
  const executablePath =
    process.env.FIREFOX ?? execFileSync('which', ['firefox-esr'], { encoding: 'utf8' }).trim();
  const browser = await launch({ browser: 'firefox', executablePath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors: unknown[] = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.setViewport({ width: 1280, height: 860 });
  await page.goto(pathToFileURL(project.rrr(['view']).stdout.trim()).href);
  const texts = (selector: string) => () =>
    page.$$eval(selector, (nodes) => nodes.map((node) => node.textContent));

  expect(await texts('td')()).toEqual(['Oban', '30']);
  await page.keyboard.type('/seat redis 2026-05\n');
  await expect.poll(texts('article:focus h4')).toEqual(['Seat holds expire in Postgres']);
  await page.click('article:focus .supersedes a');
  await expect.poll(texts('article:focus h4')).toEqual(['Seat holds in Redis']);
  await page.evaluate(() => window.history.back());
  await expect.poll(() => page.evaluate(() => location.hash)).toMatch(/^#query=seat\+redis/);
  expect(await texts('mark')()).toContain('Redis');
  expect(errors).toEqual([]);
});
