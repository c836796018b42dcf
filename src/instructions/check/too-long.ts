import { memoryLimits } from '../../hosts/claude/memory.js';
import { hostKeys, hostNameOf, hostOf } from '../../hosts/registry.js';
import { hookCharacterLimit } from '../../recall/budget.js';
import { countLineBreaks } from '../../text/lines.js';
import type { RuleFile } from '../chain/rule-file.js';
import { fileLimit } from '../chain/read-rule-file.js';
import { chainLimit } from '../chain/render-rules.js';
import type { ListedFile } from '../list-rules.js';
import type { Finding, Source } from './finding.js';
import type { Memory } from './read-memories.js';

/** The limits that an instruction file is past: each host's own, the bridge's and the chain's. */
export function fileTooLong(
  { path, bytes, hosts }: ListedFile,
  { text }: RuleFile,
  source: Source,
): Finding[] {
  const lines = linesOf(source);
  const causes = hostKeys.flatMap((host) => {
    const { byteLimit = Infinity, advisedLines = Infinity } = hostOf(host).instructions;
    const name = hostNameOf[host];
    if (hosts[host] === 'bridge' && text.length > hookCharacterLimit)
      return `is too long for a hook, so ${name} is only told to read it`;
    if (hosts[host] !== 'native') return [];
    if (bytes > byteLimit)
      return `has ${bytes} bytes, and ${name} reads only the first ${byteLimit / 1024} KiB`;
    return lines > advisedLines
      ? `has ${lines} lines, and ${name} advises under ${advisedLines}`
      : [];
  });
  if (Buffer.byteLength(text) > fileLimit) causes.push('is cut at 48 KB in the chain');
  const advice = 'Move parts of it to .claude/rules/, under `paths:`.';
  return causes.length > 0
    ? [{ kind: 'too-long', path, message: `${causes.join('; it ')}. ${advice}` }]
    : [];
}

export function chainTooLong(files: RuleFile[]): Finding[] {
  let total = 0;
  const last = files.find(({ text }) => (total += Buffer.byteLength(text)) > chainLimit);
  return last
    ? [
        {
          kind: 'too-long',
          path: last.name,
          message: 'takes the chain past 192 KB, where it is cut.',
        },
      ]
    : [];
}

export function memoryTooLong(memory: Memory): Finding[] {
  const { path, bytes, isIndex } = memory;
  const lines = linesOf(memory);
  if (!isIndex || (lines <= memoryLimits.lines && bytes <= memoryLimits.bytes)) return [];
  const message = `has ${lines} lines and ${bytes} bytes, and Claude Code loads only the first 200 lines or 25 KB. Move detail to topic files.`;
  return [{ kind: 'too-long', path, message }];
}

function linesOf({ text }: Source): number {
  return countLineBreaks(text.trimEnd()) + 1;
}
