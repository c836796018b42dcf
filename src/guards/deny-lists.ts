import { isDeepStrictEqual } from 'node:util';
import type { Guard } from './config.js';
import { wordsOf } from './find-denial.js';
import { oneLine } from '../text/one-line.js';
import type { HostKey } from '../hosts/host-name.js';
import { codexRulesFile } from '../hosts/layout.js';
import { addJsonItem, removeJson, setJson } from '../hosts/settings/edit-json.js';
import { readJsonAt, readJsonItems } from '../hosts/settings/json-tree.js';
import { withBlock } from '../text/marked-block.js';
import type { Wire } from '../hosts/wiring.js';

/** A host's own list of forbidden commands, which holds where hooks do not run. */
export interface DenyList extends Pick<Wire, 'file' | 'audience' | 'onlyIfPresent'> {
  /** The file's text with exactly these guards in it. The empty text stands for a missing file. */
  write(text: string, denied: Guard[]): string;
}

export const denyLists: Record<HostKey, DenyList[]> = {
  claude: [
    { file: '.claude/settings.json', audience: 'team', write: withClaudeRules },
    {
      file: '.claude/settings.local.json',
      audience: 'user',
      onlyIfPresent: true,
      write: withClaudeRules,
    },
  ],
  codex: [{ file: codexRulesFile, write: withCodexRules }],
};

function withCodexRules(text: string, denied: Guard[]): string {
  const rules = denied.map(({ command, reason = 'A guard of this project denies it.' }) => {
    const { variables, words } = wordsOf(command);
    const pattern = [...variables, ...words].map((word) => JSON.stringify(word)).join(', ');
    return `prefix_rule(pattern=[${pattern}], decision="forbidden", justification=${JSON.stringify(oneLine(reason))})`;
  });
  return withBlock(
    text,
    ['# rrr guards: start. Change them with `rrr guard`.', '# rrr guards: end'],
    rules,
  );
}

const denyPath = ['permissions', 'deny'];
// JSON has no comments, so two rules that match no command set the guards apart from the user's own rules.
const start = 'Bash(rrr-guards-start)';
const end = 'Bash(rrr-guards-end)';
/** Ends the guards in a list that was there and empty, as Claude Code writes it, and is to stay when they go. */
const endInKeptList = 'Bash(rrr-guards-end keep-list)';

function withClaudeRules(text: string, denied: Guard[]): string {
  const items = readJsonItems(text, denyPath);
  const [from, to] = [
    items.indexOf(start),
    items.findIndex((item) => item === end || item === endInKeptList),
  ];
  const isOwn = (item: unknown, index: number): boolean =>
    item === start || index === to || (from >= 0 && from < index && index < to);
  const others = items.filter((item, index) => !isOwn(item, index));
  const rules = [...new Set(denied.map(claudeRule))].filter((rule) => !others.includes(rule));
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
  return wanted.reduce((edited, rule) => addJsonItem(edited, denyPath, rule), cleared);
}

function claudeRule({ command }: Guard): string {
  return `Bash(${oneLine(command).replace(/[\\()]/g, '\\$&')}${command.includes('*') ? '' : ' *'})`;
}
