import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { chromium, type Browser, type BrowserContextOptions } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { createProject, historyName } from '../support/project.js';

/** An invented project. */
export const exampleHistory = readFileSync('test/browser/fixtures/ferryline.md', 'utf8');

let browser: Browser;
beforeAll(async () => {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  browser = await chromium.launch({ executablePath });
});
afterAll(() => browser.close());

/** Runs `rrr view` on a history and opens the page. The test fails if the page logs an error or asks for anything. */
export async function openPage(
  history = exampleHistory,
  options: BrowserContextOptions = {},
  name = 'ferryline',
) {
  const cited = exampleHistory
    .match(/(?:src|migrations)\/[\w/.-]+/g)!
    .filter((path) => !path.includes('redis'));
  const files = { ...Object.fromEntries(cited.map((path) => [path, ''])), [historyName]: history };
  const project = createProject({ name, files });
  const url = pathToFileURL(project.rrr(['view']).stdout.trim()).href;

  const page = await browser.newPage({
    viewport: { width: 1280, height: 860 },
    locale: 'en-GB',
    ...options,
  });
  const complaints: string[] = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => complaints.push(message.text()));
  page.on('dialog', (dialog) => complaints.push(dialog.message()));
  page.on(
    'request',
    (request) =>
      /^(?:blob|data):/.test(request.url()) ||
      request.url().startsWith(url) ||
      complaints.push(request.url()),
  );
  onTestFinished(async () => {
    await page.close();
    expect(complaints).toEqual([]);
  });
  await page.goto(url);

  return {
    project,
    page,
    complaints,
    topics: () => page.locator('article h4').allTextContents(),
    focusedTopic: () => page.locator('article:focus h4').textContent(),
    async search(query: string) {
      await page.getByRole('searchbox').fill(query);
      await page.locator('main[aria-busy=false]').waitFor();
    },
  };
}
