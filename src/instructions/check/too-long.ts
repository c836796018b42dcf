import { hostKeys, hostNameOf, hostOf } from '../../hosts/registry.js';
import { hookCharacterLimit } from '../../recall/budget.js';
import { countLineBreaks } from '../../text/lines.js';
import type { RuleFile } from '../chain/rule-file.js';
import { fileLimit } from '../chain/read-rule-file.js';
import { chainLimit } from '../chain/render-rules.js';
import { rulesFolders } from '../chain/slots.js';
import type { ListedFile } from '../list-rules.js';
import type { RuleFinding, LayerFile } from './finding.js';
import type { Memory } from './read-memories.js';

/** The limits that an instruction file is past: each host's own, the bridge's and the chain's. */
export function fileTooLong(
  { path, bytes, hosts, paths }: ListedFile,
  { text }: RuleFile,
  source: LayerFile,
): RuleFinding[] {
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
  const advice = paths
    ? 'Split it into files with narrower `paths:`, or shorten it.'
    : `Move parts of it to ${rulesFolders.join(' or ')}/, under \`paths:\`.`;
  return causes.length > 0
    ? [{ kind: 'too-long', path, message: `${causes.join('; it ')}. ${advice}` }]
    : [];
}

export function chainTooLong(files: RuleFile[]): RuleFinding[] {
  const message = 'takes the chain past 192 KB, where it is cut.';
  let total = 0;
  for (const { name, text } of files) {
    total += Buffer.byteLength(text);
    if (total > chainLimit) return [{ kind: 'too-long', path: name, message }];
  }
  return [];
}

export function memoryTooLong(memory: Memory): RuleFinding[] {
  const { path, bytes, host, limits } = memory;
  const lines = linesOf(memory);
  if (!limits || (lines <= limits.lines && bytes <= limits.bytes)) return [];
  const loaded = `${limits.lines} lines or ${limits.bytes / 1000} KB`;
  const message = `has ${lines} lines and ${bytes} bytes, and ${host} loads only the first ${loaded}. Move detail to topic files.`;
  return [{ kind: 'too-long', path, message }];
}

function linesOf({ text }: LayerFile): number {
  return countLineBreaks(text.trimEnd()) + 1;
}
