import { filesWrittenBy } from '../hosts/tool-use.js';
import type { CommandRun } from '../hosts/transcripts/transcript.js';
import { shellCommands } from '../shell/commands.js';
import { looksFailed } from '../shell/looks-failed.js';
import { workOf } from '../shell/work.js';
import { cut } from '../text/cut.js';
import { oneLine, withoutControls } from '../text/one-line.js';
import type { Check } from './digest.js';

export interface Deeds {
  files: string[];
  commit?: string;
  check?: Check;
}

/** Most commands only look around, and parsing each would take longer than reading the file. */
const onlyLooks =
  /^(?:cd \S+ && )?(?:ls|cat|head|tail|grep|rg|find|wc|pwd|which|git (?:status|log|diff|show|branch))\b[^>|;&\n]*$/;
const byProduct = /\.(?:log|out|tmp)$|[*$]|^\/(?:dev|tmp)\/[^/]*$/;
/** As git reports one: `[main 3f9a1c0] Fix the retry`. */
const commitLine = /^\[[^\]\n]* ([0-9a-f]{7,})\] (.*)/m;
const failingLine =
  /\b(?:fail(?:ed|ure|ing|s)?|error|panic|exception|assert\w*|expected|not ok)\b|Error\b|[✗✖×●]|失败|错误/i;
const mostFailingLines = 8;

/** What a shell command did that the next agent should know of. */
export function readCommand({ line, folder, dialect, outcome, output }: CommandRun): Deeds {
  if (onlyLooks.test(line)) return { files: [] };
  const commands = shellCommands(line, folder, dialect);
  const works = commands.map(workOf);
  const files = commands
    .flatMap((command, index) => (works[index] ? [] : filesWrittenBy(command)))
    .filter((path) => !byProduct.test(path));
  const deeds: Deeds = { files };

  const made = works.includes('commit') ? commitLine.exec(output) : undefined;
  if (made) deeds.commit = `${made[1]} ${made[2]}`;
  else if (works.includes('commit') && outcome === 'passed')
    deeds.commit = cut(oneLine(line.slice(line.indexOf('git '))), 300);

  if (works.includes('test') || works.includes('build')) {
    // In a pipe, the exit code is that of `tail`.
    const hasFailed =
      outcome === 'failed' || (outcome === 'passed' && /[|;]/.test(line) && looksFailed(output));
    deeds.check = {
      line: cut(oneLine(line), 600),
      outcome: hasFailed ? 'failed' : outcome,
      failingLines: hasFailed ? failingLinesIn(output) : [],
      isStale: false,
    };
  }
  return deeds;
}

function failingLinesIn(output: string): string[] {
  const lines = withoutControls(output.slice(-50_000))
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line && !/^Exit code \d+$/.test(line));
  const failing = [...new Set(lines.filter((line) => failingLine.test(line)))];
  return (failing.length > 0 ? failing.slice(0, mostFailingLines) : lines.slice(-3)).map((line) =>
    cut(line, 600),
  );
}
