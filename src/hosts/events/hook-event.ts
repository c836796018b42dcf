import { existsSync } from 'node:fs';
import { findClone } from '../../store/clone.js';
import { findProject, hasHistory, type Project } from '../../store/project.js';
import { isInside, realPath } from '../../store/real-path.js';
import { readSwitches, type Setting, type SwitchName } from '../../store/switches.js';
import type { HookPayload } from '../hook-payload.js';
import { ownPaths, type OwnPaths, type Scope } from '../layout.js';
import type { HostKey } from '../registry.js';
import type { Job } from '../settings/handlers.js';
import { openConversation, type Conversation } from './hook-state.js';

/** The handler in a host's settings that sent an event. */
export interface Sender {
  host: HostKey;
  /** Missing for a hook line of version 0.1.0, which is the project's. */
  scope?: Scope;
  /** `rules` hands over instruction files, and `guards` is the backstop for a server that has died. */
  job: Job;
  isServer: boolean;
}

export interface HookEvent extends HookPayload {
  host: HostKey;
  project: Project;
  /** A subagent has its own. */
  conversation: Conversation;
  switches: Record<SwitchName, Setting>;
  /** Where the agent finds the skill and the program. */
  paths: OwnPaths;
  /** When the host sent it, in milliseconds since 1970. */
  sentAt: number;
}

/** `directory` names the project in place of the event's own folder. */
export function eventOf(
  payload: HookPayload,
  { host, scope = 'project', isServer }: Sender,
  directory?: string,
): HookEvent {
  const { cwd, sessionId, agentId } = payload;
  const project = directory === undefined ? projectOf(payload) : findProject(directory);
  return {
    ...payload,
    cwd: cwd || project.cwd,
    host,
    project,
    conversation: openConversation(project.root, sessionId, agentId),
    switches: readSwitches(project.root, scope === 'project'),
    paths: ownPaths(scope),
    sentAt: Date.now() - (isServer ? 0 : Math.floor(process.uptime() * 1000)),
  };
}

/** Whether the model has lost, or never had, what the hooks told this conversation before. */
export function startsAfresh({ name, source }: HookEvent): boolean {
  return name === 'SessionStart' && source !== 'resume' && source !== 'fork';
}

/**
 * An agent that steps out of its project or into a submodule, or removes its folder, still works for
 * that project. One that moves to another worktree of the clone works there.
 */
function projectOf({ cwd, launchFolder }: HookPayload): Project {
  const here = existsSync(cwd) ? findProject(cwd) : undefined;
  if (!existsSync(launchFolder)) return here ?? findProject('.');
  const launched = realPath(launchFolder);
  if (!here) return findProject(launched);
  if (isInside(here.root, launched))
    return isInside(launched, here.cwd) ? here : findProject(launched);

  const [ownClone, launchClone] = [findClone(here.root), findClone(launched)];
  const isOtherWorktree =
    ownClone &&
    ownClone.commonFolder === launchClone?.commonFolder &&
    ownClone.top !== launchClone.top;
  const isProjectWithin = isInside(launched, here.root) && hasHistory(here.root);
  return isOtherWorktree || isProjectWithin ? here : findProject(launched);
}
