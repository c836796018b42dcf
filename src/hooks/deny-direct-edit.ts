import { historyFileName } from '../history/format.js';
import { ownCommand } from '../hosts/layout.js';
import { historyFile, type HistoryFile } from '../store/project.js';
import { hookMark } from '../text/injected.js';
import type { HookEvent } from '../hosts/events/hook-event.js';
import type { Reply } from '../hosts/events/reply.js';
import { inProject, toolUseOf } from '../hosts/events/tool-files.js';

const places = ['.codex', '.claude'].map((folder) => `${folder}/${historyFileName}`);

/** Keeps agents from writing the history, or the pointer at its old place, past the lock and the checks. */
export async function handle(event: HookEvent): Promise<Reply | undefined> {
  const suspects = toolUseOf(event).written.filter(
    (path) => path.endsWith(historyFileName) || path.includes('*'),
  );
  if (suspects.length === 0) return undefined;

  const file = historyFile(event.project);
  // What a variable holds is not known here, but in `$ROOT/.Codex/对话历史.md` it is the root.
  const names = suspects.flatMap(
    (path) => /\$\{.*\}[\\/](.*)/.exec(path)?.[1] ?? inProject(event, [path]),
  );
  const target = [file.name, ...places].find((place) =>
    names.some((name) => isNamedBy(place, name)),
  );
  if (!target || (await hasConflict(file))) return undefined;
  const role = target.startsWith('.claude/')
    ? `only points to the history, ${file.name}`
    : 'is the project history';
  return {
    deny:
      `${hookMark} ${target} ${role}, which is not edited directly. ` +
      'Use the `record` tool of the rrr MCP server to add, amend or correct a record, `knowledge` to change an item, ' +
      'or `audit` and `maintain` to tidy up. Without MCP, run the same commands with ' +
      `\`${ownCommand}\`.`,
  };
}

/** Case is ignored, as it is on macOS and Windows, and `.Codex/*.md` counts. */
function isNamedBy(place: string, name: string): boolean {
  const pattern = name.replaceAll('\\', '/').toLowerCase();
  const [before = '', ...rest] = pattern.split('*');
  const wanted = place.toLowerCase();
  if (rest.length === 0) return pattern === wanted;
  return before.includes('/') && wanted.startsWith(before) && wanted.endsWith(rest.at(-1) ?? '');
}

/** Someone has to be able to mend a conflict by hand. */
async function hasConflict(file: HistoryFile): Promise<boolean> {
  const [{ readBytes }, { scan }] = await Promise.all([
    import('../store/read-history.js'),
    import('../history/scan.js'),
  ]);
  return scan(readBytes(file)?.toString('latin1') ?? '').conflictLine !== undefined;
}
