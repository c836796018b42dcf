import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { historyFileName } from '../history/format.js';
import { pathsDisplacedBy } from '../hosts/tool-use.js';
import { historyFile, type HistoryFile } from '../store/project.js';
import { relativePath } from '../store/real-path.js';
import { hookMark } from '../text/injected.js';
import type { HookEvent } from '../hosts/events/hook-event.js';
import type { Reply } from '../hosts/events/reply.js';
import { toolUseOf, followed } from '../hosts/events/tool-files.js';
import { fitsWildcard } from '../text/wildcard.js';

const places = ['.codex', '.claude'].map((folder) => `${folder}/${historyFileName}`);

/** Keeps agents from writing the history, or the pointer at its old place, past the lock and the checks. */
export async function handle(event: HookEvent): Promise<Reply | undefined> {
  const { written, commands } = toolUseOf(event);
  const displaced = commands.flatMap(pathsDisplacedBy);
  const mayName = (path: string): boolean => path.endsWith(historyFileName) || path.includes('*');
  if (!written.some(mayName) && !displaced.some((path) => /\.codex|\*/i.test(path)))
    return undefined;
  const { root } = event.project;
  const file = historyFile(event.project);
  const reaches = (path: string, place: string): boolean => isNamedBy(place, withRoot(path, root));
  const place = [file.path, ...places.map((name) => join(root, name))].find(
    (each) =>
      written.some((path) => mayName(path) && reaches(path, each)) ||
      (each === file.path &&
        existsSync(each) &&
        displaced.some((path) => reaches(path, dirname(each)))),
  );
  if (!place || (await hasConflict(file))) return undefined;
  const target = place === file.path ? file.name : relativePath(root, place);
  const role = target.startsWith('.claude/')
    ? `only points to the history, ${file.name}`
    : 'is the project history';
  return {
    deny:
      `${hookMark} ${target} ${role}, which is not edited directly. ` +
      'Use the `record` tool of the rrr MCP server to add, amend or correct a record, `knowledge` to change an item, ' +
      'or `audit` and `maintain` to tidy up. Without MCP, run the same commands with ' +
      `\`${event.paths.command}\`.`,
  };
}

/** What a variable holds is not known here, but in `$ROOT/.Codex/对话历史.md` it is the root. */
function withRoot(path: string, root: string): string {
  const afterVariable = /\$\{.*\}[\\/](.*)/.exec(path)?.[1];
  return followed(afterVariable ? join(root, afterVariable) : path);
}

/** Case is ignored, as it is on macOS and Windows. As in a shell, `*` matches only what is there, and no leading dot. */
function isNamedBy(place: string, pattern: string): boolean {
  const [wanted = [], given = []] = [place, pattern].map((path) =>
    path.toLowerCase().split(/[\\/]/),
  );
  const fits = (part: string, index: number): boolean => {
    const name = wanted[index] as string;
    return part.startsWith('.') === name.startsWith('.') && fitsWildcard(part, name);
  };
  return (
    given.length === wanted.length &&
    given.every(fits) &&
    (!pattern.includes('*') || existsSync(place))
  );
}

/** Someone has to be able to mend a conflict by hand. */
async function hasConflict(file: HistoryFile): Promise<boolean> {
  const [{ readBytes }, { scan }] = await Promise.all([
    import('../store/read-history.js'),
    import('../history/scan.js'),
  ]);
  return scan(readBytes(file)?.toString('latin1') ?? '').conflictLine !== undefined;
}
