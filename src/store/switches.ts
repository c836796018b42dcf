import { join } from 'node:path';
import { cloneStateFolder, makeCloneStateFolder } from './clone-state.js';
import { readState, writeState } from './state-file.js';
import { userStateFolder } from './user-folders.js';

// Switches live in the user's state folder, so that no cloned file can set one.

export const switchNames = ['enabled', 'auto-archive', 'conversations', 'rules'] as const;
export type SwitchName = (typeof switchNames)[number];
type Chosen = Partial<Record<SwitchName, boolean>>;

export interface Setting {
  isOn: boolean;
  setBy: 'clone' | 'user' | 'default';
}

const fileName = 'switches.json';

/** `rulesByDefault` says whether the project's own hooks run, which is where `rules` starts out on. */
export function readSwitches(root: string, rulesByDefault = false): Record<SwitchName, Setting> {
  const clone = chosenIn(cloneStateFolder(root));
  const user = chosenIn(userStateFolder());
  const settingOf = (name: SwitchName): Setting => {
    // One project must not reopen conversations that the user has closed everywhere.
    if (name === 'conversations' && user[name] === false) return { isOn: false, setBy: 'user' };
    if (clone[name] !== undefined) return { isOn: clone[name], setBy: 'clone' };
    if (user[name] !== undefined) return { isOn: user[name], setBy: 'user' };
    return { isOn: name !== 'rules' || rulesByDefault, setBy: 'default' };
  };
  return Object.fromEntries(switchNames.map((name) => [name, settingOf(name)])) as Record<
    SwitchName,
    Setting
  >;
}

/** Whether a switch is on, and the tool with it. */
export function isOn(root: string, name: Exclude<SwitchName, 'rules'>): boolean {
  const switches = readSwitches(root);
  return switches.enabled.isOn && switches[name].isOn;
}

/** Without a root, sets it for the user. */
export function setSwitch(root: string | undefined, name: SwitchName, value: boolean): void {
  const folder = root === undefined ? userStateFolder() : makeCloneStateFolder(root);
  writeState(join(folder, fileName), { ...chosenIn(folder), [name]: value });
}

function chosenIn(folder: string): Chosen {
  return { ...(readState(join(folder, fileName)) as Chosen | undefined) };
}
