import { count } from '../text/count.js';
import type { SetupResult } from '../hosts/installation/setup.js';
import { version } from '../version.js';

/** What changed, a line for each file or folder of ours, and then the notes. */
export function describeSetup({ changes, notes, backup }: SetupResult): string[] {
  const groups = new Map<string, SetupResult['changes']>();
  for (const change of changes) {
    const place =
      /^.*(?:skills\/[^/]+|rrr-merge-driver|rrr-context-history\/program)\//.exec(
        change.file,
      )?.[0] ?? change.file;
    groups.set(place, [...(groups.get(place) ?? []), change]);
  }
  const rows = [...groups].map(([place, [first, ...others]]) => {
    const action = others.every((other) => other.action === first?.action)
      ? first?.action
      : 'updated';
    return `  ${action}  ${others.length > 0 ? `${place} (${count(others.length + 1, 'file')})` : first?.file}`;
  });
  return [
    rows.join('\n'),
    [...notes, ...(backup ? [`The originals are in ${backup}`] : [])].join('\n'),
  ];
}

export type Status = 'installed' | 'upgraded' | 'updated' | 'unchanged';

export function statusOf(
  installed: { version: string } | undefined,
  { changes }: SetupResult,
): Status {
  if (changes.length === 0) return 'unchanged';
  if (!installed) return 'installed';
  return installed.version === version ? 'updated' : 'upgraded';
}

export function describeStatus(status: Status, where: string): string {
  const name = `rrr-context-history ${version}`;
  return {
    installed: `Installed ${name} ${where}`,
    upgraded: `Upgraded to ${name} ${where}`,
    updated: `Updated ${name} ${where}`,
    unchanged: `Nothing to change: ${name} is installed ${where}`,
  }[status];
}

export function describeNext(steps: string[]): string {
  return ['Next:', ...steps.map((step) => `  - ${step}`)].join('\n');
}
