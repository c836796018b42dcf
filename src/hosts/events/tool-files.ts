import { statSync } from 'node:fs';
import { attempt } from '../../errors.js';
import { readToolUse, type ToolUse } from '../tool-use.js';
import { isInside, realPath, relativePath } from '../../store/real-path.js';
import type { HookEvent } from './hook-event.js';

const uses = new WeakMap<HookEvent, ToolUse>();

/** What the event's tool call does. It is worked out once for all handlers. */
export function toolUseOf(event: HookEvent): ToolUse {
  const use = uses.get(event) ?? readToolUse(event, event.host);
  uses.set(event, use);
  return use;
}

/** The project's files that a tool call reads or changes, by their paths from the root. */
export function touchedFiles(event: HookEvent): string[] {
  const { commands, written, mentioned } = toolUseOf(event);
  const files =
    commands.length > 0
      ? mentioned.filter((path) => isFile(path) || written.includes(path))
      : mentioned;
  return inProject(event, files);
}

/** Those of some absolute paths that lead into the project, from its root. */
export function inProject({ project: { root } }: HookEvent, paths: string[]): string[] {
  const real = paths.map(followed).filter((path) => isInside(root, path));
  return [...new Set(real.map((path) => relativePath(root, path)))];
}

// A word of a command can be anything, such as too long for a name, or a path through a file.

export function followed(path: string): string {
  return attempt(() => realPath(path)) ?? path;
}

export function isFile(path: string): boolean {
  return attempt(() => statSync(path, { throwIfNoEntry: false })?.isFile()) ?? false;
}
