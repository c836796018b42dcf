import { skillFile, skillName } from '../hosts/layout.js';
import { readBriefing, type Briefing } from '../recall/briefing.js';
import { Refusal } from '../errors.js';
import { cut } from '../text/cut.js';
import { hookMark } from '../text/injected.js';
import { fitBriefing } from './fit-briefing.js';
import { startsAfresh, type HookEvent } from '../hosts/events/hook-event.js';
import type { Reply } from '../hosts/events/reply.js';
import { sentTo, sentTopics } from './sent.js';

const whenToUse = [
  `Use the ${skillName} skill (${skillFile}) when the user looks back at or resumes earlier work, or asks to record it or tidy the history.`,
  'When work reaches a verified, reusable conclusion, archive it with that skill before your final answer.',
];
const mostWithdrawn = 20;

/** Brings a conversation up to date: a new one on everything, a resumed one on what changed, a subagent on knowledge. */
export async function handle(event: HookEvent): Promise<Reply | undefined> {
  const { project, conversation } = event;
  if (project.isHome) return undefined;
  if (startsAfresh(event)) for (const topic of Object.values(sentTopics)) conversation.clear(topic);
  const isSubagent = event.name === 'SubagentStart' || event.agentId !== '';

  let briefing: Briefing;
  try {
    briefing = await readBriefing(project);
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
  };
  const warnings = isFirst ? briefing.warnings : [];
  const notes = [
    ...withdrawn(event, briefing, sent?.items),
    ...warnings,
    ...(isFirst ? whenToUse : []),
  ];
  const { text, ...given } = fitBriefing(news, notes);
  sent?.add(given);
  if (isFirst) conversation.claim('briefed', ['yes']);
  return { context: text, notice: warnings.map((warning) => `${hookMark} ${warning}`).join('\n') };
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
