import { Refusal } from '../errors.js';
import { asHistory, emptyContents, readItem, type Contents } from '../history/contents.js';
import { headingKey } from '../history/heading.js';
import { outline, type Outline } from '../history/outline.js';
import { readRemovals, uniteRemovals, withRemovals, type Removals } from '../history/removals.js';
import { joinHistories } from '../sharing/merge/merge-histories.js';
import { replaceHistory } from '../store/edit-history.js';
import type { Lack } from '../store/journal/lacking.js';
import { locate } from '../store/journal/locate.js';
import type { Project } from '../store/project.js';
import { cut } from '../text/cut.js';
import { wording } from '../text/wording.js';
import { amendedAmong, recordsAmong, refersTo, type Named } from './named.js';

export interface Restored {
  status: 'restored' | 'unchanged';
  file: string;
  records: Named[];
  /** Records that got back what had been added to them. */
  amended: Named[];
  knowledge: { id: string; text: string }[];
  /** Records of the private history, which a committed file gets only by name. */
  withheld: Named[];
  warnings?: string[];
}

/** Puts back what this clone wrote and no longer has anywhere or, with `ids`, only those records. */
export async function restoreHistory(
  project: Project,
  ids: string[],
  dryRun: boolean | undefined,
): Promise<Restored> {
  const warnings: string[] = [];
  const restored = await replaceHistory(
    project,
    { verb: 'restore', dryRun },
    async (history, { file, isPrivate }) => {
      const { lost, removals, damaged } = await locate(project, history, { quick: false });
      if (damaged > 0)
        warnings[0] = `${damaged} of the journal's files cannot be read, so what they held cannot be restored.`;
      const chosen =
        ids.length > 0 ? named(lost, ids) : lost.filter((lack) => isPrivate || !lack.isPrivate);
      // A private history also gets back its list of removals, or the next sync would revive them.
      const known = uniteRemovals(readRemovals(history), isPrivate ? removals : new Map());
      const bytes = chosen.length > 0 ? joined(history, chosen, known) : history.bytes;
      const result: Restored = {
        status: bytes.equals(history.bytes) ? 'unchanged' : 'restored',
        file: file.name,
        records: recordsAmong(chosen, 'record'),
        amended: amendedAmong(chosen),
        knowledge: chosen
          .flatMap((lack) => (lack.kind === 'item' ? readItem(lack.item) : []))
          .map(({ id, text }) => ({ id, text })),
        withheld:
          ids.length > 0
            ? []
            : recordsAmong([...new Set(lost).difference(new Set(chosen))], 'record'),
      };
      return { bytes, result };
    },
  );
  return { ...restored, warnings: [...warnings, ...(restored.warnings ?? [])] };
}

/** The named records, with the knowledge that rests on them. */
function named(lost: Lack[], ids: string[]): Lack[] {
  const records = recordsAmong(lost, 'record').concat(recordsAmong(lost, 'addition'));
  const keys = new Set(
    ids.map((reference) => {
      const record = records.find((each) => refersTo(reference, each));
      if (!record)
        throw new Refusal(
          `No missing record is known as "${cut(reference, 80)}". \`rrr restore --dry-run\` lists them.`,
        );
      return headingKey(record.heading);
    }),
  );
  return lost.filter((lack) =>
    lack.kind === 'item'
      ? readItem(lack.item).sources.some((source) => keys.has(headingKey(source)))
      : keys.has(lack.key),
  );
}

/** One round takes one version of each record, the latest first, so that the merge sees what each has added. */
function joined(history: Outline, lacks: Lack[], removals: Removals): Buffer {
  const rounds: Contents[] = [emptyContents()];
  for (const versions of Map.groupBy(
    lacks,
    ({ kind, key }) => (kind === 'addition' ? 'record' : kind) + key,
  ).values()) {
    for (const lack of versions) {
      if (lack.kind === 'item') rounds[0]?.items.push(lack.item);
      if (lack.kind === 'other') rounds[0]?.others.push(lack.text);
    }
    for (const [round, text] of distinctVersions(versions).entries()) {
      rounds[round] ??= emptyContents();
      rounds[round].records.push(text);
    }
  }
  const listing = (contents: Contents): Outline =>
    outline(withRemovals(asHistory(contents), removals));
  return rounds.reduce((all, contents) => outline(joinHistories(all, listing(contents))), history)
    .bytes;
}

/** The latest text, and any earlier one with an addition that it lacks, as after amending on two branches. */
function distinctVersions(lacks: Lack[]): string[] {
  const additions = lacks.filter((lack) => lack.kind === 'addition').reverse();
  const texts = lacks.filter((lack) => lack.kind === 'record').map(({ text }) => text);
  for (const { text, added } of additions) {
    if (!texts.some((later) => added.some((fact) => wording(later).includes(fact))))
      texts.push(text);
  }
  return texts;
}
