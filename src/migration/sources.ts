import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { historyFileName } from '../history/format.js';
import { Refusal } from '../errors.js';
import { readBytes } from '../store/read-history.js';
import { historyFile, type Project } from '../store/project.js';
import { isInside, realPath, relativePath } from '../store/real-path.js';

export interface Source {
  name: string;
  /** Real and absolute. */
  path: string;
  bytes: Buffer;
  /** What becomes of the file once its text is in the history. */
  fate: 'pointer' | 'removed' | 'kept';
  /** The file itself, which is not `path` if it is a link. */
  place: string;
  isNamed: boolean;
}

const pointerLines = [
  '# 对话历史已迁移',
  '本项目的对话历史现在位于 `.Codex/对话历史.md`，由 rrr-context-history 维护。请不要再写入本文件。',
  'The project history is now `.Codex/对话历史.md`. Do not write to this file.',
];

export const pointer = `${pointerLines.join('\n\n')}\n`;

/** What stands in the old home besides the pointer. An editor may have saved that with a BOM or CRLF. */
export function withoutPointer(text: string): string {
  return pointerLines.reduce((rest, line) => rest.replace(line, ''), text);
}

/** The old files that hold something, and then the named ones. The history itself is never among them. */
export function findSources(project: Project, named: string[]): Source[] {
  const { root, cwd } = project;
  const history = historyFile(project);
  const sources = new Map<string, Source>();
  const namedPaths = new Map(named.map((name) => [realPath(resolve(cwd, name)), name]));
  const add = (place: string, fate: Source['fate']): void => {
    const path = realPath(place);
    const isNamed = namedPaths.has(path);
    if (path === history.path || sources.has(path) || !(isNamed || isInside(root, path))) return;
    const name = isInside(root, place) ? relativePath(root, place) : place;
    if (isNamed && statSync(path, { throwIfNoEntry: false })?.isDirectory())
      throw new Refusal(`${name} is a folder. Name the logs in it: rrr migrate docs/logs/*.md`);
    const bytes = readBytes({ path, name });
    if (!bytes)
      throw new Refusal(`${name} does not exist. Name a log file: rrr migrate docs/开发日志.md`);
    const isOwn = isInside(root, path) && isInside(root, place);
    if (fate === 'pointer' && !withoutPointer(bytes.toString()).trim()) {
      namedPaths.delete(path);
      return;
    }
    sources.set(path, { name, path, place, bytes, fate: isOwn ? fate : 'kept', isNamed });
  };

  const oldFiles: [string, Source['fate']][] = [
    [`.codex/${historyFileName}`, 'removed'],
    [`.claude/${historyFileName}`, 'pointer'],
    ['.Codex/项目上下文.md', 'removed'],
    ['.codex/项目上下文.md', 'removed'],
  ];
  for (const [name, fate] of oldFiles) {
    const path = join(root, name);
    if (existsSync(path)) add(join(realPath(dirname(path)), basename(path)), fate);
  }
  for (const path of namedPaths.keys()) add(path, 'kept');
  return [...sources.values()];
}
