import { describeKnowledge } from '../../recall/describe.js';
import { count } from '../../text/count.js';
import { groupBy } from '../../text/group-by.js';
import type { Audit } from './audit-history.js';
import type { Finding } from './finding.js';

export function describeAudit(audit: Audit): string {
  const { file, records, counts, findings, knowledge, topics, page, pages } = audit;
  const total = Object.values(counts).reduce((sum, amount) => sum + amount, 0);
  const place = pages > 1 ? `, page ${page} of ${pages}` : '';
  return [
    `Audit of ${file}${place}: ${count(records, 'record')}, ${total > 0 ? count(total, 'finding') : 'no findings'}.`,
    ...[...groupBy(findings, ({ kind }) => kind)].map(([kind, group]) =>
      [
        `${kind} (${share(group.length, counts[kind] ?? 0)})`,
        ...group.map((found) => describeFinding(file, found)),
      ].join('\n'),
    ),
    page === 1 && total > 0 && describePlan(audit),
    page === 1 && describeLacking(audit),
    knowledge.length > 0 && `## Knowledge\n${describeKnowledge(knowledge)}`,
    ...topics.flatMap(({ name, size, records: shown }) => [
      `## ${name} (${share(shown.length, size)})`,
      ...shown.map(({ ref, line, text, citedBy }) => {
        const cited = citedBy.length > 0 ? `, cited by ${citedBy.slice(0, 5).join(' ')}` : '';
        return text.replace(/\n+|$/, () => `\n[${ref}] :${line}${cited}\n`).trimEnd();
      }),
    ]),
    describeNext(audit),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function describeFinding(file: string, { line, detail, about, planned }: Finding): string {
  const names = about.map(
    (mention) => `[${mention.ref}]${mention.line === line ? '' : ` :${mention.line}`}`,
  );
  return [`${file}:${line}`, detail, planned ? '(in the plan)' : names.join(' ')]
    .join('  ')
    .trimEnd();
}

function describePlan({ plan, planSteps }: Audit): string {
  if (plan.length === 0) return 'No plan is proposed: these findings take judgment.';
  const steps = plan.map((step) => `  ${JSON.stringify(step)}`).join(',\n');
  return [
    `Proposed plan, ${count(planSteps, 'step')}${plan.length < planSteps ? ' given as one' : ''}:`,
    `[\n${steps}\n]`,
    'Pass it to `maintain`, or run: rrr audit --json | rrr maintain --plan -',
  ].join('\n');
}

function describeLacking({ lackingAliases: { total, records } }: Audit): string {
  if (total === 0) return '';
  return [
    `Records without aliases (${share(records.length, total)}), which a question in the other language will miss:`,
    records.map(({ ref, line }) => `[${ref}] :${line}`).join('  '),
    'A plan adds them: {"do": "alias", "record": REF, "aliases": […]}',
  ].join('\n');
}

function describeNext({ page, pages, findingPages }: Audit): string {
  if (page === pages) return pages > 1 ? 'This is the last page.' : '';
  if (page > findingPages) return `Next: --page ${page + 1}`;
  const reading = `The knowledge and all records, by topic, start at --page ${findingPages + 1}.`;
  return [
    page < findingPages && `More findings: --page ${page + 1}.`,
    findingPages < pages && reading,
  ]
    .filter(Boolean)
    .join(' ');
}

function share(shown: number, total: number): string {
  return shown < total ? `${shown} of ${total}` : String(total);
}
