import { Refusal } from '../../errors.js';
import { onlyLanguage } from '../../history/only-language.js';
import { historyFile, type Project } from '../../store/project.js';
import { historyProblems, readHistory } from '../../store/read-history.js';
import { count } from '../../text/count.js';
import { groupBy } from '../../text/group-by.js';
import { allBlocks } from '../../history/all-blocks.js';
import type { Step } from '../plan/plan.js';
import { findPrivateData } from '../plan/private-data.js';
import type { Progress } from '../../progress.js';
import { brokenHeadings } from './broken-headings.js';
import { brokenLinks } from './broken-links.js';
import type { Finding, FindingKind, Mention } from './finding.js';
import { goneFiles } from './gone-files.js';
import { knowledgeFindings } from './knowledge-findings.js';
import { inOrder, paginate } from './pages.js';
import { abridge, propose } from './proposal.js';
import { showPages, type Shown } from './show-pages.js';
import { surveyHistory } from './survey.js';
import { findTopics } from './topics.js';

/** `findings`, `knowledge` and `topics` are those of one page. */
export interface Audit extends Shown {
  file: string;
  records: number;
  /** How many findings of each kind there are, on all pages. */
  counts: Partial<Record<FindingKind, number>>;
  /** The records whose words are all in one language. Unless all pages are asked for, only the newest are named. */
  lackingAliases: { total: number; records: Mention[] };
  /** What is safe to do without judgment, for `maintain`. It covers all pages. */
  plan: Step[];
  /** How many steps the plan stands for. */
  planSteps: number;
  page: number;
  pages: number;
  /** The pages after these hold the knowledge and the records. */
  findingPages: number;
}

const longestPlanShown = 30;
const mostLackingShown = 20;

/** Reads the whole history, and returns one page of the outcome, or all of it. */
export async function auditHistory(
  project: Project,
  page: number | 'all',
  progress?: Progress,
): Promise<Audit> {
  const file = historyFile(project);
  const history = readHistory(file);
  const blocks = allBlocks(history);
  const secrets = await findPrivateData(history, blocks, (done) =>
    progress?.('Looking for secrets', done, blocks.length),
  );
  const survey = surveyHistory(history, secrets, progress);
  progress?.('Comparing the records', 0, 3);
  const proposal = propose(survey);
  progress?.('Comparing the records', 1, 3);
  const { topics, findings: overlaps } = findTopics(survey, proposal);
  progress?.('Comparing the records', 2, 3);

  const problems = historyProblems(file, history);
  const steps = problems.length > 0 ? [] : proposal.steps;
  const findings = inOrder([
    ...problems.map((detail): Finding => ({
      kind: 'unwritable',
      line: history.conflictLine ?? 1,
      detail,
      about: [],
    })),
    ...proposal.findings.map((found) =>
      problems.length > 0 ? { ...found, planned: undefined } : found,
    ),
    ...brokenHeadings(survey, proposal.staying),
    ...brokenLinks(survey, proposal.staying),
    ...knowledgeFindings(survey),
    ...overlaps,
    ...goneFiles(project.root, survey, proposal.staying),
  ]);

  const lacking = proposal.staying.filter(
    ({ record }) => !record.supersededBy && onlyLanguage(record),
  );
  const { pages, findingPages } = paginate(findings, survey.items, topics);
  if (page !== 'all' && page > pages.length)
    throw new Refusal(`This audit has ${count(pages.length, 'page')}. Ask for one of those.`);
  return {
    file: file.name,
    records: survey.records.length,
    counts: Object.fromEntries(
      [...groupBy(findings, ({ kind }) => kind)].map(([kind, { length }]) => [kind, length]),
    ),
    plan: page === 'all' || steps.length <= longestPlanShown ? steps : [abridge(steps)],
    planSteps: steps.length,
    lackingAliases: {
      total: lacking.length,
      records: lacking
        .slice(0, page === 'all' ? undefined : mostLackingShown)
        .map(({ ref, line }) => ({ ref, line })),
    },
    ...(page === 'all'
      ? { page: 1, pages: 1, findingPages: 1 }
      : { page, pages: pages.length, findingPages }),
    ...showPages(page === 'all' ? pages : pages.slice(page - 1, page), survey, page === 'all'),
  };
}
