import { existsSync } from 'node:fs';
import { parsePayload, type HookPayload } from '../hook-payload.js';
import type { HostKey } from '../registry.js';
import { findProject, historyFile, type Project } from '../../store/project.js';
import { isInside } from '../../store/real-path.js';
import { openConversation, type Conversation } from './hook-state.js';

export interface HookEvent extends HookPayload {
  host: HostKey;
  project: Project;
  /** A subagent has its own. */
  conversation: Conversation;
}

/** The event in a hook's standard input. `directory` names the project in place of the event's own folder. */
export function readEvent(json: string, host: HostKey, directory?: string): HookEvent | undefined {
  const payload = parsePayload(json, host);
  if (!payload?.name) return undefined;
  const { cwd, sessionId, agentId } = payload;
  const project = directory === undefined ? projectOf(payload) : findProject(directory);
  const conversation = openConversation(project.root, sessionId, agentId);
  return { ...payload, cwd: cwd || project.cwd, host, project, conversation };
}

/** Whether the model has lost, or never had, what the hooks told this conversation before. */
export function startsAfresh({ name, source }: HookEvent): boolean {
  return name === 'SessionStart' && source !== 'resume';
}

/** An agent that steps out of its project or into a submodule, or removes its folder, still works for that project. */
function projectOf({ cwd, launchFolder }: HookPayload): Project {
  const strayed = launchFolder && !isInside(launchFolder, cwd);
  const folders = (strayed ? [launchFolder, cwd] : [cwd, launchFolder]).filter((folder) =>
    existsSync(folder),
  );
  const project = findProject(folders[0] ?? '.');
  const isNested = !strayed && folders.length === 2 && !isInside(project.root, launchFolder);
  return isNested && !existsSync(historyFile(project).path) ? findProject(launchFolder) : project;
}
