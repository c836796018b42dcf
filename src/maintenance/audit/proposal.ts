import { textOf, type Outline } from '../../history/outline.js';
import { Refusal } from '../../errors.js';
import { groupBy } from '../../text/group-by.js';
import { countLineBreaks } from '../../text/lines.js';
import { shortHash } from '../../text/short-hash.js';
import type { Step } from '../plan/plan.js';
import type { PrivateData } from '../plan/private-data.js';
import { misplacedRecords } from '../plan/record-order.js';
import { findDuplicates, type Duplicates } from './duplicates.js';
import { finding, planned, type Checked } from './finding.js';
import { findNeedlessItems } from './needless-items.js';
import { mindOpenFences } from './open-fences.js';
import { findPlaceholders } from './placeholders.js';
import { surveyHistory, type Survey, type Surveyed } from './survey.js';

export interface Proposal extends Checked, Pick<Duplicates, 'heirs'> {
  /** The records that the steps leave. */
  staying: Surveyed[];
}

/** What can be mended without judgment. Each check sees what the earlier ones leave, so that one plan is enough. */
export function propose(survey: Survey): Proposal {
  const placeholders = findPlaceholders(survey);
  const filled = survey.records.filter((record) => !placeholders.deleted.has(record));
  const duplicates = findDuplicates(survey, filled);
  const staying = filled.filter((record) => !duplicates.heirs.has(record));
  const checks = [
    findSecrets(survey),
    placeholders,
    duplicates,
    findRepeatedHeadings(staying),
    findNeedlessItems(survey),
    findMisplaced(survey, staying),
  ];
  const all = {
    findings: checks.flatMap(({ findings }) => findings),
    steps: checks.flatMap(({ steps }) => steps),
  };
  return { ...mindOpenFences(survey, all), heirs: duplicates.heirs, staying };
}

/** One step that stands for a long proposal, so that nobody has to copy hundreds. */
export function abridge(steps: Step[]): Step & { fingerprint: string } {
  return { do: 'proposed', fingerprint: shortHash(JSON.stringify(steps)) };
}

/** A plan with any such step spelled out again. */
export function withProposal(plan: Step[], history: Outline, secrets: PrivateData): Step[] {
  return plan.flatMap((step) => {
    if (step.do !== 'proposed') return step;
    const { steps } = propose(surveyHistory(history, secrets));
    if (abridge(steps).fingerprint === step.fingerprint) return steps;
    throw new Refusal(
      'The history has changed since this plan was proposed. Run `rrr audit` again. Nothing was written.',
    );
  });
}

function findSecrets({ masked, secrets, records }: Survey): Checked {
  const holders = new Map(
    records.filter(({ block }) => secrets.has(block)).map((record) => [record.block, record]),
  );
  const findings = [...secrets].flatMap(([block, found]) => {
    const text = textOf(masked.history, block);
    const holder = holders.get(block);
    let { line } = block;
    return found.map(({ kind, start }, index) => {
      line += countLineBreaks(text.slice(found[index - 1]?.start ?? 0, start));
      return planned({ kind: 'secret', line, detail: kind, about: holder ? [holder] : [] });
    });
  });
  const inRecords = [...holders.values()].map(({ ref }): Step => ({ do: 'redact', record: ref }));
  return { findings, steps: holders.size === secrets.size ? inRecords : [{ do: 'redact' }] };
}

function findRepeatedHeadings(records: Surveyed[]): Checked {
  const repeats = [...groupBy(records, ({ key }) => key).values()].flatMap(([first, ...rest]) =>
    rest.map((repeat) => ({ first, repeat })),
  );
  return {
    findings: repeats.map(({ first, repeat }) =>
      planned(
        finding(
          'broken-heading',
          [repeat, first],
          `the same heading as line ${first.line}, over other text: ${first.record.heading}`,
        ),
      ),
    ),
    steps: repeats.map(({ repeat }) => ({ do: 'rename', record: repeat.ref })),
  };
}

function findMisplaced({ masked }: Survey, records: Surveyed[]): Checked {
  const misplaced = new Set(
    misplacedRecords(masked.history, new Map(records.map(({ block, stamp }) => [block, stamp]))),
  );
  return {
    findings: records
      .filter(({ block }) => misplaced.has(block))
      .map((found) => planned(finding('out-of-order', [found], found.record.heading))),
    steps: misplaced.size > 0 ? [{ do: 'reorder' }] : [],
  };
}
