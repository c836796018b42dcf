import { count } from '../text/count.js';
import type { Migrated } from './plan-migration.js';

export const distilPrompt =
  'Ask your agent: "Audit the project history and re-distil its knowledge" (整理对话历史，重新提炼项目认知)';

const fates: Record<Migrated['fate'], string> = {
  'in-place': 'migrated in place',
  pointer: 'now a pointer',
  removed: 'removed',
  kept: 'left as it is',
};
const mostSecretsShown = 20;

/** A line for each source, and then for each secret. */
export function describeMigration(sources: Migrated[]): string[] {
  const lines = sources.map(
    (source) => `${source.file}: ${whatCameIn(source)}${fates[source.fate]}.`,
  );
  const secrets = sources.flatMap(({ file, secrets }) =>
    secrets.map(({ line, kind }) => `  ${file}:${line}  ${kind}`),
  );
  if (secrets.length === 0) return lines;
  return [
    ...lines,
    `Masked ${count(secrets.length, 'secret')}, at these lines of the originals:`,
    ...secrets.slice(0, mostSecretsShown),
    ...(secrets.length > mostSecretsShown
      ? [`  and ${secrets.length - mostSecretsShown} more`]
      : []),
    "The backup, any log left as it is and git's history still hold them, so change them where they are used.",
  ];
}

function whatCameIn({ fate, entries, added }: Migrated): string {
  if (entries === 0) return fate === 'in-place' ? '' : 'no dated entries, but its text is kept; ';
  const known = entries > added ? ` (${entries - added} more were already there)` : '';
  return `${count(added, 'new record')}${known}; `;
}
