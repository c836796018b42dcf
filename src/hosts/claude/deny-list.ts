import { isDeepStrictEqual } from 'node:util';
import { oneLine } from '../../text/one-line.js';
import type { DeniedCommand, DenyList } from '../host-settings.js';
import { removeJson, setJson, addJsonItems } from '../settings/edit-json.js';
import { readJsonAt, readJsonItems } from '../settings/json-tree.js';
import { localSettingsFile, teamSettingsFile } from './folders.js';

export const denyLists: DenyList[] = [
  { file: teamSettingsFile, audience: 'team', write: withClaudeRules },
  { file: localSettingsFile, audience: 'user', onlyIfPresent: true, write: withClaudeRules },
];

const denyPath = ['permissions', 'deny'];
// JSON has no comments, so two rules that match no command set the guards apart from the user's own rules.
const start = 'Bash(rrr-guards-start)';
const end = 'Bash(rrr-guards-end)';
/** Ends the guards in a list that was there and empty, as Claude Code writes it, and is to stay when they go. */
const endInKeptList = 'Bash(rrr-guards-end keep-list)';

function withClaudeRules(text: string, denied: DeniedCommand[]): string {
  const items = readJsonItems(text, denyPath);
  const [from, to] = [
    items.indexOf(start),
    items.findIndex((item) => item === end || item === endInKeptList),
  ];
  const isOwn = (item: unknown, index: number): boolean =>
    item === start || index === to || (from >= 0 && from < index && index < to);
  const others = items.filter((item, index) => !isOwn(item, index));
  const rules = [...new Set(denied.flatMap(claudeRules))].filter((rule) => !others.includes(rule));
  const keepsList =
    items.includes(endInKeptList) || isDeepStrictEqual(readJsonAt(text, denyPath), []);
  const wanted = rules.length > 0 ? [start, ...rules, keepsList ? endInKeptList : end] : [];
  if (isDeepStrictEqual(items.filter(isOwn), wanted)) return text;

  // The list stays while it is refilled, so that it keeps its place in the file.
  const cleared =
    others.length === 0 && (keepsList || wanted.length > 0)
      ? setJson(text, denyPath, [])
      : items.reduceRight<string>(
          (edited, item, at) => (isOwn(item, at) ? removeJson(edited, [...denyPath, at]) : edited),
          text,
        );
  return addJsonItems(cleared, denyPath, wanted);
}

/** On Windows, Claude Code has a second shell with rules of its own. */
function claudeRules({ command }: DeniedCommand): string[] {
  const pattern = `${oneLine(command).replace(/[\\()]/g, '\\$&')}${command.includes('*') ? '' : ' *'}`;
  return ['Bash', 'PowerShell'].map((tool) => `${tool}(${pattern})`);
}
