import { join } from 'node:path';
import { cloneStateFolder, makeCloneStateFolder } from './clone-state.js';
import type { Project } from './project.js';
import { rewriteFile } from './rewrite-file.js';
import { readState } from './state-file.js';

/** How far each conversation has been archived, by its id. A clone has one set of them. */
export type Marks = Record<string, unknown>;

const fileName = 'marks.json';

export function readMarks({ root }: Project): Marks {
  return { ...(readState(join(cloneStateFolder(root), fileName)) as Marks | undefined) };
}

/** Sets some marks, and returns what they were. One set to `null` is removed, and one that was missing was `null`. */
export async function setMarks(project: Project, marks: Marks): Promise<Marks> {
  const path = join(makeCloneStateFolder(project.root), fileName);
  return rewriteFile(path, () => {
    const old = readMarks(project);
    const replaced = Object.fromEntries(Object.keys(marks).map((key) => [key, old[key] ?? null]));
    const kept = Object.entries({ ...old, ...marks }).filter(([, mark]) => mark !== null);
    return { chunks: [Buffer.from(JSON.stringify(Object.fromEntries(kept)))], result: replaced };
  });
}
