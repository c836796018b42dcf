import { Draft } from '../../history/draft.js';
import { entries } from '../../history/entries.js';
import { countLineBreaks } from '../../text/lines.js';
import { applyPlan } from '../plan/apply-plan.js';
import { findLosses } from '../plan/find-losses.js';
import type { Checked, Finding } from './finding.js';
import type { Survey } from './survey.js';

const opener = /^ {0,3}(?:```[^`\n]*$|~~~|<!--)/m;

/**
 * A fence or comment that nobody closed can pair up with another once records move or go, and swallow those between.
 * Where a rehearsal shows that, the proposal leaves the records where they are, and says why.
 */
export function mindOpenFences(survey: Survey, proposal: Checked): Checked {
  const open = proposal.steps.length > 0 ? openFences(survey) : [];
  if (open.length === 0) return proposal;
  const { history } = survey.masked;
  const draft = new Draft(history);
  const { claims } = applyPlan(draft, proposal.steps, survey.secrets);
  if (findLosses(history, draft.result(), claims).length === 0) return proposal;

  const items = new Set(survey.items.map(({ ref }) => ref));
  const isStillPlanned = ({ kind, about }: Finding): boolean =>
    kind === 'secret' || items.has(about[0]?.ref ?? '');
  return {
    findings: [
      ...open,
      ...proposal.findings.map((found) =>
        isStillPlanned(found) ? found : { ...found, planned: undefined },
      ),
    ],
    steps: proposal.steps.filter((step) => step.do === 'redact' || step.do === 'delete-item'),
  };
}

function openFences({ masked, records }: Survey): Finding[] {
  return records.flatMap((record) => {
    const text = masked.text(record.block);
    if (!opener.test(text)) return [];
    return entries(text).flatMap(({ kind, start, end }): Finding | [] => {
      const at = text.slice(start, end).search(opener);
      if (kind === 'fence' || at < 0) return [];
      const line = record.line + countLineBreaks(text.slice(0, start + at));
      const detail =
        'a fence or comment that nobody closed: records cannot move safely until it is closed by hand';
      return { kind: 'open-fence', line, detail, about: [record] };
    });
  });
}
