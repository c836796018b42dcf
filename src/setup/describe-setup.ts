import { count } from '../text/count.js';
import type { SetupResult } from '../hosts/installation/setup.js';

/** What changed, a line for each file or folder of ours, and then the notes. */
export function describeSetup({ changes, notes, backup }: SetupResult): string[] {
  const groups = new Map<string, SetupResult['changes']>();
  for (const change of changes) {
    const place = /^.*(?:skills\/[^/]+|rrr-merge-driver)\//.exec(change.file)?.[0] ?? change.file;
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
