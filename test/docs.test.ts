import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'shell-quote';
import { expect, test } from 'vitest';
import { operationNames } from '../src/operations/catalog.js';
import { cutOff, saveConversation } from './conversations/transcripts.js';
import { converse } from './support/hook.js';
import { createProject } from './support/project.js';

const read = (file: string) => readFileSync(file, 'utf8');
const pagesIn = (folder: string) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name));
const pages = ['.', 'docs', 'references'].flatMap(pagesIn);

test("the README's example prints what it shows", () => {
  const project = createProject();
  const [, example] = /```console\n([^]*?)```/.exec(read('README.md'));
  const steps = example
    .replaceAll('\\\n', '')
    .split(/^\$ rrr /m)
    .slice(1);
  // A record's id comes from its time, and on a disk that ignores case the folder is `.codex`.
  const timeless = (text: string) =>
    text
      .replace(/\d{4}-\d\d-\d\d \d\d:\d\d(.*)\[\w{8}\]/g, '$1')
      .replaceAll('.codex', '.Codex')
      .trim();

  expect(steps).toHaveLength(2);
  for (const step of steps) {
    const [command, ...output] = step.split('\n');
    const { status, stdout } = project.rrr(parse(command) as string[]);
    expect([status, timeless(stdout)]).toEqual([0, timeless(output.join('\n'))]);
  }
});

test.each(['README.md', 'README.zh-CN.md'])(
  'the handoff in %s is one that a host is given',
  (page) => {
    const project = createProject({ files: { 'src/cli.ts': '' } });
    saveConversation('claude', project, cutOff);
    const timeless = (text: string) => text.replace(/\[\w{8}\], last active [\d :-]+/, '');
    const [, shown] = /```text\n([^]*?)```/.exec(read(page));
    expect(timeless(converse(project, { host: 'codex' }).prompt('继续').context)).toContain(
      timeless(shown),
    );
  },
);

test.each(pages)('the links of %s lead somewhere', (page) => {
  const anchorsOf = (file: string) =>
    [...read(file).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].filter(
    ([, path, anchor]) => {
      const file = path ? join(dirname(page), path) : page;
      return !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});

test('every command is documented', () => {
  const docs = pagesIn('docs').map(read).join('\n');
  expect(operationNames.filter((name) => !new RegExp(`(\`|rrr )${name}\\b`).test(docs))).toEqual(
    [],
  );
});
