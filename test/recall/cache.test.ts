import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { generateHistory } from '../../bench/speed/generate-history.js';
import { readKnowledge } from '../../src/history/knowledge.js';
import { outline } from '../../src/history/outline.js';
import { recordAt } from '../../src/history/record.js';
import { recallFolder } from '../../src/recall/cache/cache-key.js';
import { findIndexed } from '../../src/recall/find-indexed.js';
import { searchOver } from '../../src/recall/search-records.js';
import { searchHistory } from '../../src/recall/search.js';
import { findProject } from '../../src/store/project.js';
import { createProject, historyName, program } from '../support/project.js';
import { graphics, historyOf, record } from './histories.js';

const query = '场景重建 压缩 zebra';

/** A project whose history is old enough for its cache to be trusted, and has been read once. */
async function warmProject(text = historyOf(graphics, '- 压缩前先备份')) {
  const project = createProject({ files: { [historyName]: text } });
  await setTimeout(30);
  const read = () => project.rrr(['context', query, '--json']).json();
  const folder = recallFolder(findProject(project.root));
  return { ...project, folder, first: read(), readAll: read };
}

test('an unchanged history is answered from the cache, which lies outside the project', async () => {
  const { folder, first, readAll, git } = await warmProject();
  const stamps = () => readdirSync(folder).map((name) => statSync(join(folder, name)).ctimeMs);
  const before = stamps();
  expect(first.hits).not.toEqual([]);
  expect(readAll()).toEqual(first);
  expect(stamps()).toEqual(before);
  expect(git('status', '--porcelain', '--untracked-files=all').trim().split('\n')).toHaveLength(1);
});

test.each<[string, (bytes: Buffer) => Buffer | undefined]>([
  ['missing', () => undefined],
  ['empty', () => Buffer.alloc(0)],
  ['cut short', (bytes) => bytes.subarray(0, bytes.length >> 1)],
  ['overwritten in the middle', (bytes) => bytes.fill(7, 16, bytes.length >> 1)],
  ['zeroed', (bytes) => bytes.fill(0)],
])('a cache file that is %s changes no result', async (_, damage) => {
  const { folder, first, history } = await warmProject();
  for (const kind of ['briefing', 'knowledge', 'manifest', 'segment']) {
    const paths = readdirSync(folder)
      .filter((name) => name.startsWith(kind))
      .map((name) => join(folder, name));
    expect(paths).not.toEqual([]);
    for (const path of paths) {
      const damaged = damage(readFileSync(path));
      if (damaged) writeFileSync(path, damaged);
      else rmSync(path);
    }
    expect(await history.context(query)).toEqual(first);
  }
});

test('a cache that cannot be written changes no result, in a new process or a running one', async () => {
  const { rrr, path, first, history, write, read } = await warmProject();
  const underAFile = path();
  const { stderr, json } = rrr(['context', query, '--json'], {
    env: { XDG_CACHE_HOME: underAFile },
  });
  expect([json(), stderr]).toEqual([first, '']);
  vi.stubEnv('XDG_CACHE_HOME', underAFile);
  expect(await history.context(query)).toEqual(first);
  write(historyName, read().replace('KTX2', 'okapi'));
  expect((await history.search('okapi')).hits).toHaveLength(1);
});

test('an edit of the same size, with the time put back, is seen', async () => {
  const { path, read, write, readAll } = await warmProject();
  const { atime, mtime } = statSync(path());
  write(historyName, read().replace('D盘', 'E盘').replace('订单入账两次', 'zebra 入账两次'));
  utimesSync(path(), atime, mtime);
  expect(JSON.stringify(readAll())).toMatch(/E盘.*支付回调要幂等/);
});

test('so is a git checkout, there and back', async () => {
  const { git, write, first, readAll } = await warmProject();
  git('add', '.');
  git('commit', '-m', 'one');
  git('checkout', '-b', 'other');
  write(historyName, historyOf([record('2026-04-01｜zebra')]));
  git('commit', '-am', 'two');
  expect(readAll().hits).toMatchObject([{ heading: '2026-04-01｜zebra' }]);
  git('checkout', 'main');
  expect(readAll()).toEqual(first);
});

test('conflict markers are warned of on every read, cached or not', async () => {
  const conflict = `<<<<<<< HEAD\n${graphics[0]}=======\n${graphics[1]}>>>>>>> other\n`;
  const { rrr } = await warmProject(historyOf([conflict]));
  for (const command of ['search', 'search', 'context'])
    expect(rrr([command, 'gltfpack'])).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('rrr resolve'),
    });
});

test('a history that stops being UTF-8 is refused, not answered from the cache', async () => {
  const { rrr, read, write } = await warmProject();
  write(historyName, Buffer.from(read(), 'utf16le'));
  for (const command of ['search', 'context']) expect(rrr([command, query]).status).toBe(2);
});

test('processes that race to build the index, while records arrive, all get the same answer', async () => {
  const { text, records } = generateHistory(300, 1);
  const { root, env, history } = createProject({ files: { [historyName]: text } });
  const { topic, heading } = records[200]!;
  const run = (...args: string[]) =>
    promisify(execFile)(process.execPath, [program, ...args], { cwd: root, env });
  const write = (name: string) =>
    run(
      'record',
      '--host=codex',
      `--topic=${name}`,
      `--keywords=${name}`,
      `--problem=no ${name}`,
      `--conclusion=a ${name}`,
    );
  const search = async () =>
    JSON.parse((await run('search', topic, '--json')).stdout).hits[0].heading;
  const searchTwice = async () => [await search(), await search()];
  const [, , ...found] = await Promise.all([
    write('zebra'),
    write('okapi'),
    ...Array.from({ length: 6 }, searchTwice),
  ]);
  expect(found.flat()).toEqual(Array(12).fill(heading));
  expect((await history.search('zebra|okapi')).hits).toHaveLength(2);
});

test('with no time to build the index, the newest records are searched, and later searches finish it', async () => {
  const { text, records } = generateHistory(300, 2);
  const project = findProject(createProject({ files: { [historyName]: text } }).root);
  const search = (at: number, timeLimitMs?: number) =>
    searchHistory(project, records[at]!.problem, { timeLimitMs });
  // Each search indexes a little, and the knowledge comes first.
  await search(0, 0);
  let result = await search(0, 0);
  expect(result).toMatchObject({ partial: true });
  expect(result.hits[0]!.heading).toBe(records[0]!.heading);
  for (let round = 0; round < 20 && result.partial; round++) result = await search(299, 0);
  expect(result.hits[0]!.heading).toBe(records[299]!.heading);
  rmSync(recallFolder(project), { recursive: true });
  expect(await search(299)).toEqual(result);
});

test('the search in memory ranks as the one on disk does', async () => {
  const { text, records } = generateHistory(300, 3);
  const { history } = createProject({ files: { [historyName]: text } });
  const parsed = outline(Buffer.from(text));
  const search = searchOver(
    parsed.records.map((block) => recordAt(parsed, block)),
    readKnowledge(parsed),
  );
  const lines = (list: { line: number }[]) => list.map(({ line }) => line);
  for (const { topic } of records.slice(0, 20))
    expect(lines(search(topic, { limit: 5 }).records)).toEqual(
      lines((await history.search(topic, { limit: 5 })).hits),
    );
});

test('after any edits, an index that was kept up answers as a new one does', async () => {
  const { text, records } = generateHistory(200, 4);
  const project = createProject();
  const inserts = [
    record('2030-01-01｜zebra 缓存', '结论与决策：订单超时'),
    record('2030-01-02｜long', `结论与决策：${'缓存 filler '.repeat(4000)} zebra`),
    records[150]!.text,
    `- 已被替代：${records[3]!.heading}\n`,
    ...[
      'zebra\n',
      '\n',
      '```\n',
      '<!--\n',
      '-->\n',
      '## 其他内容\n',
      '## 三月\n',
      '## 项目认知\n',
      '### zebra\n',
    ],
    ...['<<<<<<< HEAD\n', '## 精炼会话记录\n'],
  ];
  const edit = fc.record({
    // Most edits are near the top, where the rest of the file is not read again.
    place: fc.oneof(fc.nat(200), fc.nat(200), fc.nat(1800)),
    remove: fc.constantFrom(0, 0, 1, 10, 400),
    insert: fc.oneof(fc.constantFrom(...inserts.slice(0, 4)), fc.constantFrom(...inserts)),
  });
  let caches = 0;
  const answers = async (cache: string) => {
    vi.stubEnv('XDG_CACHE_HOME', join(project.home, cache));
    const queries = ['zebra 缓存 订单', 'test request 数据库', records[190]!.topic, ''];
    return Promise.all(queries.map((each) => project.history.search(each, { limit: 12 })));
  };
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { minLength: 4, maxLength: 6 }), async (edits) => {
      let lines = text.split(/(?<=\n)/);
      for (const { place, remove, insert } of edits) {
        lines = lines.toSpliced(place + 60, remove, insert);
        project.write(historyName, lines.join(''));
        expect(await answers('kept')).toEqual(await answers(`new-${caches++}`));
      }
    }),
    { seed: 1, numRuns: 12 },
  );
});

test('show gives the same from the index as from the file, and sees a later edit', async () => {
  const long = record('2026-01-02 10:00｜Codex｜很长', `核心问题：${'长文。\n  '.repeat(9000)}`);
  const twin = record('2026-01-01 10:00｜Codex｜同名', '核心问题：重复');
  const { history, root, folder, first, read, write } = await warmProject(
    historyOf([...graphics, long, twin, twin]),
  );
  const [{ id, heading }] = first.hits;
  const references = [
    [id],
    [heading],
    [id, id],
    ['2026-01-02 10:00｜Codex｜很长'],
    ['2026-01-01 10:00｜Codex｜同名'],
  ];
  const showAll = () =>
    Promise.all(references.map((ids) => history.show(ids).catch(({ message }) => message)));
  expect(findIndexed(findProject(root), [id])?.texts).toHaveLength(1);

  const indexed = await showAll();
  expect(indexed.at(-1)).toMatch(/more than one/);
  rmSync(folder, { recursive: true });
  expect(await showAll()).toEqual(indexed);

  await history.search(query);
  write(historyName, read().replace(heading, `${heading}\n\n- 手写的一行`));
  expect((await history.show([id])).records[0].text).toContain('手写的一行');
});
