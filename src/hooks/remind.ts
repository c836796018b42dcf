import { historyFileName } from '../history/format.js';
import { skillName } from '../hosts/layout.js';
import { filesWrittenBy } from '../hosts/tool-use.js';
import { fileStamp } from '../store/file-stamp.js';
import { historyFile } from '../store/project.js';
import { hookMark } from '../text/injected.js';
import { shortHash } from '../text/short-hash.js';
import { openConversation } from '../hosts/events/hook-state.js';
import type { HookEvent } from '../hosts/events/hook-event.js';
import type { ShellCommand } from '../shell/commands.js';
import { looksFailed } from '../shell/looks-failed.js';
import { workOf } from '../shell/work.js';
import type { Reply } from '../hosts/events/reply.js';
import { inProject, isFile, toolUseOf } from '../hosts/events/tool-files.js';
import { archivingBar } from './archiving-bar.js';

const mostReminders = 3;
const reminder = `${hookMark} ${archivingBar} Follow the ${skillName} skill (mode: auto-archive). If not, carry on and do not mention this.`;

/** Once edits are tested or committed, reminds the agent to archive. Further edits arm it again, a few times a phase. */
export async function handle(event: HookEvent): Promise<Reply | undefined> {
  const { project, sessionId, agentId } = event;
  if (!event.switches['auto-archive'].isOn) return undefined;
  const edits = editsProject(event);
  // Subagents leave archiving to their parent, for whom their edits count.
  const settles =
    !agentId &&
    toolUseOf(event).commands.some(settlesWork) &&
    !event.hasFailed &&
    !looksFailed(event.toolResponse);
  if (project.isHome || !(edits || settles)) return undefined;

  const conversation = agentId ? openConversation(project.root, sessionId) : event.conversation;
  // A phase runs from one archive to the next, so the history's state names it.
  const phase = shortHash(fileStamp(historyFile(project).path));
  const given = conversation.list('reminded').filter((turn) => turn.startsWith(phase)).length;
  if (given >= mostReminders) return undefined;
  const turn = `${phase} ${given}`;
  if (edits) conversation.claim('edited', [turn]);
  if (!settles || !conversation.list('edited').includes(turn)) return undefined;

  if (await (await import('./opt-out.js')).isOptedOut(event)) return undefined;
  return conversation.claim('reminded', [turn]).length > 0 ? { context: reminder } : undefined;
}

function settlesWork(command: ShellCommand): boolean {
  const work = workOf(command);
  return work === 'test' || work === 'commit';
}

/** A test's saved output, and a folder that was cleared away, are no edits. */
function editsProject(event: HookEvent): boolean {
  const { commands, written } = toolUseOf(event);
  const byProducts = commands.filter(settlesWork).flatMap(filesWrittenBy);
  const edited = written.filter(
    (path) =>
      commands.length === 0 ||
      (!byProducts.includes(path) &&
        !/\.(?:log|out|tmp)$/.test(path) &&
        (isFile(path) || path.includes('*'))),
  );
  return inProject(event, edited).some((path) => !path.endsWith(historyFileName));
}
