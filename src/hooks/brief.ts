import { skillName } from '../hosts/layout.js';
import { readBriefing, type Briefing } from '../recall/briefing.js';
import { Refusal } from '../errors.js';
import { forPackage } from '../recall/for-package.js';
import { cut } from '../text/cut.js';
import { hookMark } from '../text/injected.js';
import { archivingBar } from './archiving-bar.js';
import { fitBriefing } from './fit-briefing.js';
import { startsAfresh, type HookEvent } from '../hosts/events/hook-event.js';
import type { Reply } from '../hosts/events/reply.js';
import { sentTo, sentTopics } from './sent.js';
import { missingTopic } from './tell-user.js';

const mostWithdrawn = 20;

/** Brings a conversation up to date: a new one on everything, a resumed one on what changed, a subagent on knowledge. */
export async function handle(event: HookEvent): Promise<Reply | undefined> {
  const { project, conversation } = event;
  if (project.isHome) return undefined;
  if (startsAfresh(event)) for (const topic of Object.values(sentTopics)) conversation.clear(topic);
  const isSubagent = event.name === 'SubagentStart' || event.agentId !== '';

  let briefing: Briefing;
  try {
    briefing = await forPackage(project, await readBriefing(project));
  } catch (error) {
    if (!(error instanceof Refusal) || isSubagent) throw error;
    const line = `${hookMark} The project history could not be read. ${error.message}`;
    return { context: line, notice: line };
  }

  // A subagent that the host does not name would share its parent's state.
  const sent = isSubagent && !event.agentId ? undefined : sentTo(conversation);
  const isFirst = !isSubagent && (startsAfresh(event) || conversation.list('briefed').length === 0);
  const unsent = (records: Briefing['recent']): Briefing['recent'] =>
    isSubagent ? [] : records.filter((record) => !sent?.holds(record));
  const news = {
    ...briefing,
    knowledge: briefing.knowledge.filter(({ id }) => !sent?.items.has(id)),
    recent: unsent(briefing.recent),
    unfinished: unsent(briefing.unfinished),
    elsewhere: { ...briefing.elsewhere, recent: unsent(briefing.elsewhere.recent) },
  };
  const warnings = isFirst ? briefing.warnings : [];
  const notes = [
    ...conversation.list(missingTopic).filter(() => !isSubagent),
    ...withdrawn(event, briefing, sent?.items),
    ...warnings,
    ...(isFirst ? whenToUse(event) : []),
  ];
  const { text, ...given } = fitBriefing(news, notes);
  sent?.add(given);
  conversation.clear(missingTopic);
  if (isFirst) conversation.claim('briefed', ['yes']);
  return { context: text, notice: warnings.map((warning) => `${hookMark} ${warning}`).join('\n') };
}

function whenToUse({ paths, switches }: HookEvent): string[] {
  const use = `Use the ${skillName} skill (${paths.skillFile}) to look back, resume, record or tidy.`;
  return switches['auto-archive'].isOn
    ? [use, archivingBar]
    : [use, 'Archive only when the user asks.'];
}

/** A resumed conversation still holds the items that have been corrected or retired since. */
function withdrawn(
  { conversation }: HookEvent,
  { knowledge }: Briefing,
  sent = new Set<string>(),
): string[] {
  if (sent.size === 0) return [];
  const current = new Set(knowledge.map(({ id }) => id));
  const gone = conversation.claim(
    'withdrawn items',
    [...sent].filter((id) => !current.has(id)),
  );
  if (gone.length === 0) return [];
  const ids = cut(gone.map((id) => `[${id}]`).join(' '), 11 * mostWithdrawn);
  return [
    `Some knowledge shown earlier has since been corrected or retired: ${ids}. \`context\` gives what holds now.`,
  ];
}
