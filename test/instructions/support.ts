import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { vi } from 'vitest';
import { openHistory } from '../../src/index.js';
import { createProject } from '../support/project.js';

/** Making a link takes a privilege there. */
export const cannotLink = process.platform === 'win32';

/** Every rule in these tests is a word like `RULE_api`. This lists those in a text, in order. */
export const rulesIn = (text: string) => [...text.matchAll(/RULE_(\w+)/g)].map(([, name]) => name);

/** A project with these files. A name may start with `~/` or `../`, and a content of `-> target` makes a link. */
export function projectWith(files: Record<string, string | Buffer>, options = {}) {
  const project = createProject(options);
  for (const name of [
    'CLAUDE_CONFIG_DIR',
    'CC_PROJECT_MEMORY',
    'RRR_SHARE_PRIVATE',
    'CLAUDE_CODE_DISABLE_AUTO_MEMORY',
  ])
    vi.stubEnv(name, '');
  const locate = (name: string) =>
    name.startsWith('~/') ? join(project.home, name.slice(2)) : join(project.root, name);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(locate(name)), { recursive: true });
    if (typeof content === 'string' && content.startsWith('-> '))
      symlinkSync(locate(content.slice(3)), locate(name));
    else writeFileSync(locate(name), content);
  }
  const at = (folder: string) => openHistory(join(project.root, folder));
  return {
    ...project,
    at,
    /** The rules that `rules show` prints. */
    shown: async (options = {}, folder = '.') =>
      rulesIn((await at(folder).rulesShow(options)).text),
  };
}
