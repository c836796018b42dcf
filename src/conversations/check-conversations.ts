import { ok, warning, type Finding } from '../hosts/installation/check.js';
import { hostKeys, hostOf } from '../hosts/registry.js';
import type { Progress } from '../progress.js';
import type { Project } from '../store/project.js';
import { isOn } from '../store/switches.js';
import { count } from '../text/count.js';
import { listConversations } from './list.js';

export async function checkConversations(project: Project): Promise<Finding[]> {
  if (project.isHome || !isOn(project.root, 'conversations')) return [];
  const { conversations, unknown } = await listConversations(project);
  const findings = [
    ok(
      (await invitationFor(conversations.filter(({ state }) => state === 'open').length)) ??
        'No saved conversation waits to be archived.',
    ),
  ];
  if (unknown.length === 0) return findings;
  return [
    ...findings,
    warning(
      `${count(unknown.length, 'saved conversation')} cannot be understood, such as ${unknown[0]}.`,
      'A host may have changed its format. Upgrade rrr-context-history.',
    ),
  ];
}

/** For `install` and `init`: how many conversations could be brought in, if any. */
export async function describeBacklog(
  project: Project,
  progress?: Progress,
): Promise<string | undefined> {
  if (project.isHome || !isOn(project.root, 'conversations')) return undefined;
  const { conversations } = await listConversations(project, { progress });
  return invitationFor(conversations.filter(({ state }) => state === 'open').length);
}

async function invitationFor(open: number): Promise<string | undefined> {
  if (open === 0) return undefined;
  const limits = await Promise.all(
    hostKeys.map(async (key) => {
      const { keptDays } = await hostOf(key).loadTranscripts();
      return keptDays ? ` ${hostOf(key).name} deletes its own after ${keptDays} days.` : '';
    }),
  );
  return `${count(open, 'saved conversation')} of this project could be brought into the history: see \`rrr backfill --dry-run\`.${limits.join('')}`;
}
