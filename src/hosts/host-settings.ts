import type { Project } from '../store/project.js';
import type { Changes } from '../store/transaction/changes.js';
import type { Repository } from '../store/repository.js';
import type { Finding } from './installation/check.js';
import type { Scope } from './layout.js';
import type { HookHabits, HookPlan } from './settings/handlers.js';

/** How a host is set up, and how to tell that it works. */
export interface HostSettings {
  skills: SkillHabits;
  hookHabits: HookHabits;
  /** The oldest version that can send an event to an MCP server. */
  serverHooksSince: string;
  wires: Wire[];
  /** The same for the user's own settings. Their files have absolute paths. */
  userWires(): Wire[];
  /** Where the project's guards get their backstop when only the user's installation is there. */
  backstopFile: string;
  /** What the user must still do after `install`. */
  userNextStep: string;
  /** The user's settings with a project's copies of the skills switched off, for a host that would load neither of two. */
  withoutDuplicates?: { file(): string; edit(text: string, skillFiles: string[]): string };
  denyLists: DenyList[];
  /** What the user must still do, as a host trusts nothing on a program's word. `archiveSkill` is how to call that skill. */
  nextSteps(site: Site, archiveSkill: string): string[];
  /** What of this host's would not reach a teammate's clone. */
  gapsInSharing?(site: Site): Promise<Gap[]>;
  checkTrust(site: Site, scope: Scope): Finding[] | Promise<Finding[]>;
}

/** The place that is being set up or checked. */
export interface Site {
  project: Project;
  repository: Repository | undefined;
  changes: Changes;
  hooks: boolean;
}

export interface SkillHabits {
  /** Where it finds a project's skills. */
  folder: string;
  /** Where it finds the user's. */
  userFolder(): string;
  /** What the user types before a skill's name. */
  prefix: string;
  /** Where it finds commands, each a Markdown file. */
  commandFolder?: string;
  /** Where else it finds a skill or command of this name. */
  namesakes(skill: string): string[];
}

/** One of a host's files in a project. */
export interface HostFile {
  file: string;
  /** `team` files are left alone by a private install; `user` files are never committed. */
  audience?: 'team' | 'user';
  onlyIfPresent?: boolean;
}

export interface Wanted extends HookPlan {
  /** Reads another of the host's files, as it was before this run. */
  peek(file: string): string;
  /** The skill's, from SKILL.md. */
  description: string;
}

/** What goes into one of a host's files. The empty text stands for a missing file. */
export interface Wire extends HostFile {
  /** What the user lacks if the file cannot be changed. */
  without: string;
  add(text: string, wanted: Wanted): string;
  remove(text: string): string;
}

export interface DeniedCommand {
  /** As the user wrote it. */
  command: string;
  words: string[];
  reason?: string;
}

/** A host's own list of forbidden commands, which holds where hooks do not run. */
export interface DenyList extends HostFile {
  /** The file's text with exactly these guards in it. The empty text stands for a missing file. */
  write(text: string, denied: DeniedCommand[]): string;
}

export interface Gap {
  message: string;
  fix: string;
}
