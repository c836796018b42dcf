import { outline } from '../history/outline.js';
import { historyPrint } from '../store/journal/append.js';
import type { Lack } from '../store/journal/lacking.js';
import { locate, nameOf } from '../store/journal/locate.js';
import type { HistoryFile, Project } from '../store/project.js';
import { readBytes } from '../store/read-history.js';
import { count } from '../text/count.js';
import { cut } from '../text/cut.js';
import { amendedAmong, recordsAmong } from './named.js';

/** `ownPrint` is the state that this program left the file in. While it is so, nothing can have gone. */
export async function lookForMissing(
  project: Project,
  file: HistoryFile,
  told: string[],
  ownPrint: string | undefined,
): Promise<{ sentence?: string; told: string[] }> {
  const bytes = readBytes(file) ?? Buffer.alloc(0);
  if (ownPrint && historyPrint(bytes) === ownPrint) return { told };
  const { lost } = await locate(project, outline(bytes), { quick: true });
  const known = new Set(told);
  const news = lost.filter((lack) => !known.has(nameOf(lack)));
  return {
    sentence: news.length > 0 ? describeMissing(news, file.name) : undefined,
    told: lost.map(nameOf),
  };
}

export function describeMissing(lost: Lack[], file: string): string {
  const records = recordsAmong(lost, 'record');
  const amended = amendedAmong(lost);
  const countOf = (wanted: Lack['kind']): number =>
    lost.filter(({ kind }) => kind === wanted).length;
  const amounts: [number, string][] = [
    [records.length, 'record'],
    [amended.length, 'amendment'],
    [countOf('item'), 'knowledge item'],
    [countOf('other'), 'other section'],
  ];
  const what = amounts
    .filter(([amount]) => amount > 0)
    .map(([amount, noun]) => count(amount, noun));
  const example = [...amended, ...records].at(-1);
  const such = example ? `, such as "${cut(example.heading, 80)}"` : '';
  return `Written from this clone, and now missing from ${file} and every branch: ${what.join(', ')}${such}.`;
}
