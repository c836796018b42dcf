import { missingFiles } from '../../recall/missing-files.js';
import { pathsIn } from '../../recall/paths.js';
import { count } from '../../text/count.js';
import { groupBy } from '../../text/group-by.js';
import { finding, type Finding, type Mention } from './finding.js';
import type { Survey, Surveyed } from './survey.js';

/** One finding for each file that is not there, and that knowledge or a record still in force cites. */
export function goneFiles(root: string, { items }: Survey, records: Surveyed[]): Finding[] {
  const citations = [
    ...items.flatMap((item) =>
      pathsIn(item.text, [])
        .filter(isNoLibraryName)
        .map((location) => ({ location, by: item })),
    ),
    ...records.flatMap((by) =>
      by.record.supersededBy ? [] : by.record.locations.map((location) => ({ location, by })),
    ),
  ];
  const gone = [...groupBy(citations, ({ location }) => location)].flatMap(([location, citing]) =>
    missingFiles(root, [location]).flatMap((path) => citing.map(({ by }) => ({ path, by }))),
  );
  return [...groupBy(gone, ({ path }) => path)].map(([path, citing]) => {
    const about = [...new Set<Mention>(citing.map(({ by }) => by))] as [Mention];
    return finding('missing-file', about, `cited ${count(about.length, 'time')}: ${path}`);
  });
}

/** In a sentence, `React/Next.js` is two names. */
function isNoLibraryName(path: string): boolean {
  return !/^[\w.]+\/[A-Z][a-z]+\.js$/.test(path);
}
