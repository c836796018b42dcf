import { join } from 'node:path';
import { privateHomeOf } from '../store/private-home.js';
import type { Project } from '../store/project.js';
import { cacheFolder } from '../store/user-folders.js';
import { version } from '../version.js';

/** A file that spares reading the transcripts again. All worktrees of a clone share it. */
export function transcriptCache({ root }: Project, name: 'origins' | 'summaries'): string {
  return join(cacheFolder(privateHomeOf(root)), `transcripts-${version}`, `${name}.json`);
}
