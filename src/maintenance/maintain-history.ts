import { rmSync } from 'node:fs';
import { checkFields } from '../archive/check-fields.js';
import { cleanText } from '../archive/clean-text.js';
import { readKnowledge, type KnowledgeItem } from '../history/knowledge.js';
import { Refusal } from '../errors.js';
import { addRemovals } from '../history/removals.js';
import { backUp } from '../store/back-up.js';
import { editHistory } from '../store/edit-history.js';
import { historyFile, type Project } from '../store/project.js';
import { readBytes } from '../store/read-history.js';
import { count } from '../text/count.js';
import { cut } from '../text/cut.js';
import { splitList } from '../text/split-list.js';
import { withProposal } from './audit/proposal.js';
import type { Progress } from '../progress.js';
import { allBlocks } from '../history/all-blocks.js';
import { applyPlan } from './plan/apply-plan.js';
import { draftDiff } from './plan/draft-diff.js';
import type { Loss } from './plan/claims.js';
import { findLosses } from './plan/find-losses.js';
import { stepsOf, type Step } from './plan/plan.js';
import { findPrivateData, hiding, privateIn, valuesOf } from './plan/private-data.js';
import { removedByPlan } from './plan/removed-by-plan.js';

export interface Maintained {
  file: string;
  status: 'changed' | 'unchanged';
  /** A line for each thing done. */
  report: string[];
  /** What was deleted as a wrong guess or as sensitive, in full but for its secrets. */
  quoted: string[];
  /** How many stretches of private text were masked. */
  redacted: number;
  /** Knowledge whose sources are now all superseded. */
  toReview: KnowledgeItem[];
  /** The folder that holds the history as it was. */
  backup?: string;
  /** For a dry run. Secrets are blanked. */
  diff?: string;
}

type Named = [name: string, text: string | undefined];

const lossesShown = 30;
const wordCutShort = /[!-~]{1,200}…/g;

/** Applies a plan in one atomic write, after checking that it loses nothing and keeping the original. */
export async function maintainHistory(
  project: Project,
  plan: Step[],
  dryRun: boolean | undefined,
  progress?: Progress,
): Promise<Maintained> {
  const stored = historyFile(project);
  const unchanged: Maintained = {
    file: stored.name,
    status: 'unchanged',
    report: [],
    quoted: [],
    redacted: 0,
    toReview: [],
  };
  if (plan.length === 0) return unchanged;
  if (!readBytes(stored)?.length)
    throw new Refusal(`There is no history in ${stored.name} to maintain.`);
  const given = await checkNewText(plan, project.root);
  let backup: string | undefined;

  const options = { verb: 'maintain', dryRun, notes: () => ({ backup }) } as const;
  return editHistory(project, options, async (draft, file): Promise<Maintained> => {
    const before = draft.history;
    const blocks = allBlocks(before);
    const secrets = await findPrivateData(before, blocks, (done) =>
      progress?.('Checking the plan', done, blocks.length),
    );
    const steps = withProposal(given, before, secrets);
    const declared = stepsOf(steps, 'redact').flatMap(({ text }) => text ?? []);
    const hide = hiding([...valuesOf(before, secrets), ...declared, ...(await secretsIn(given))]);

    const { claims, report, quoted } = hidingRefusals(hide, () => applyPlan(draft, steps, secrets));
    if (!draft.changed) return unchanged;
    const after = draft.result();
    const losses = findLosses(before, after, claims);
    if (losses.length > 0) throw new Refusal(describeLosses(losses, file.name, hide));

    addRemovals(draft, removedByPlan(before, after, claims));
    if (!dryRun) {
      // This runs again if someone else wrote meanwhile. The one backup is of the text that is really replaced.
      if (backup) rmSync(backup, { recursive: true, force: true });
      backup = backUp(project.root, new Map([[file.fromHome, readBytes(file) ?? before.bytes]]));
    }
    const doubtful =
      stepsOf(steps, 'supersede').length > 0
        ? readKnowledge(after).filter((item) => item.doubtful)
        : [];
    return {
      file: file.name,
      status: 'changed',
      report: report.map(hide),
      quoted: quoted.map(hide),
      redacted: [...claims.masked.values()].flat().length,
      toReview: doubtful.map((item) => ({
        ...item,
        text: hide(item.text),
        sources: item.sources.map(hide),
      })),
      ...(dryRun ? { diff: draftDiff(draft, file.name, hide) } : { backup }),
    };
  });
}

/** What a plan writes anew is held to the same rules as an archive. */
async function checkNewText(plan: Step[], root: string): Promise<Step[]> {
  const clean = cleanText(root);
  const steps = plan.map((step): Step => {
    if (step.do === 'knowledge') return { ...step, text: clean(step.text) };
    if (step.do !== 'alias') return step;
    return { ...step, aliases: [...new Set(step.aliases.map(clean).flatMap(splitList))] };
  });
  const aliases = stepsOf(steps, 'alias').map((step): Named => [
    'aliases',
    step.aliases.join('、'),
  ]);
  const texts = stepsOf(steps, 'knowledge').map(({ text }): Named => ['The knowledge text', text]);
  const headings = stepsOf(steps, 'rename').map(({ heading }): Named => [
    'The new heading',
    heading,
  ]);
  await checkFields([...texts, ...headings, ...aliases]);
  return steps;
}

async function secretsIn(steps: Step[]): Promise<string[]> {
  const text = steps.flatMap((step) => Object.values(step).flat()).join('\n。\n');
  return (await privateIn(text)).map(({ start, end }) => text.slice(start, end));
}

function hidingRefusals<T>(hide: (text: string) => string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // A quotation that was cut short may end in half a secret.
    const message = hide(error.message.replace(wordCutShort, '…'));
    throw new Refusal(`${cut(message, 4000)} Nothing was written.`);
  }
}

function describeLosses(losses: Loss[], file: string, hide: (text: string) => string): string {
  return [
    `The plan would lose ${count(losses.length, 'thing')} that no allowed reason covers:`,
    ...losses
      .slice(0, lossesShown)
      .map(({ line, text }) => `  ${file}:${line}  ${cut(hide(text).replaceAll('\n', ' '), 200)}`),
    ...(losses.length > lossesShown ? [`  and ${losses.length - lossesShown} more`] : []),
    'Nothing was written. Merge or supersede these records instead, or leave them as they are.',
  ].join('\n');
}
