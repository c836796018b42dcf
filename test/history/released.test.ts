import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createProject, historyName } from '../support/project.js';
import { sampleRecord } from '../support/sample.js';

// Version 0.1.0 wrote the history, and printed the JSON for it.
const text = readFileSync('test/history/fixtures/0.1.0/history.md', 'utf8');
const printed = JSON.parse(readFileSync('test/history/fixtures/0.1.0/printed.json', 'utf8'));

test('a history of 0.1.0 opens whole and unchanged, under the ids that were printed then', async () => {
  const project = createProject({ files: { [historyName]: text } });
  expect((await project.history.context()).records).toBe(printed.records.length);
  for (const { id, ...record } of printed.records) {
    expect((await project.history.show(id)).records).toMatchObject([record]);
  }
  expect((await project.history.knowledge()).items).toEqual(printed.items);
  expect(project.read()).toBe(text);

  await project.history.record(sampleRecord());
  expect(
    project
      .read()
      .replace(/### [^\n]*缓存击穿\n\n.*\n.*\n\n?/, '')
      .trim(),
  ).toBe(text.trim());
});
