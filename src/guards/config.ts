import { configFile } from '../hosts/layout.js';

/** How far the time that a system gives a changed file can lag behind its clock. */
export const clockLagMs = 20;

export const guardKinds = ['deny', 'require'] as const;
export type GuardKind = (typeof guardKinds)[number];

/** An item of `{"guards": {"deny": […], "require": […]}}`. There, a command alone may stand for one. */
export interface Guard {
  command: string;
  /** Told to the agent. */
  reason?: string;
}

export interface Guards extends Record<GuardKind, Guard[]> {
  /** The first fault in the file, with its line. The guards that could still be read are kept. */
  fault?: string;
}

export function describeFault(fault: string): string {
  return `${configFile} cannot be read in full: ${fault}. Until a person mends it, some guards may not hold.`;
}

/** No-break and full-width spaces come with pasted text, and a shell would take them for part of a word. */
const unusualSpaces = /[\xa0\u2000-\u200a\u202f\u3000]/g;

export function tidyCommand(command: string): string {
  return command.replace(unusualSpaces, ' ').trim();
}

export function isSameCommand(one: string, other: string): boolean {
  return one.trim().replace(/\s+/g, ' ') === other.trim().replace(/\s+/g, ' ');
}
