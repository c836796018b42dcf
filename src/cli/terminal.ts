import { fstatSync } from 'node:fs';
import type { Context } from '../operations/operation.js';
import { writeOut } from '../store/stdio.js';
import { withoutControls } from '../text/one-line.js';

export function printResult(text: string): void {
  const safe = withoutControls(text);
  if (!safe) return;
  const usesColour = isTerminal(1) && !process.env.NO_COLOR;
  writeOut(1, `${usesColour ? coloured(safe) : safe}\n`);
}

export function printMessage(text: string): void {
  writeOut(2, `rrr: ${withoutControls(text)}\n`);
}

/** Runs `work` with a progress line that appears on a terminal, and only once the work proves slow. */
export async function withProgress<T>(
  work: (progress: Context['progress']) => T | Promise<T>,
): Promise<T> {
  const line = { due: Date.now() + 400, shown: false };
  try {
    return await work((step, done, total) => {
      if (Date.now() < line.due) return;
      line.due = Date.now() + 100;
      line.shown = isTerminal(2);
      if (line.shown) writeOut(2, `\r\x1b[K${step} ${Math.floor((100 * done) / (total || 1))}%`);
    });
  } finally {
    if (line.shown) writeOut(2, '\r\x1b[K');
  }
}

export function isTerminal(descriptor: 1 | 2): boolean {
  return (
    fstatSync(descriptor).isCharacterDevice() &&
    (descriptor === 1 ? process.stdout : process.stderr).isTTY
  );
}

const location = /\S+\.md:\d+/g;
const headingBetweenLocationAndId = /(?<=\.md:\d+ {2}).+(?= {2}\[[0-9a-f]{8,}\])/g;
const idAndLine = /\[[0-9a-f]{8,}\](?: :\d+)?/g;

/** Locations in cyan, headings in bold and ids dimmed. */
function coloured(text: string): string {
  return text
    .replace(headingBetweenLocationAndId, '\x1b[1m$&\x1b[22m')
    .replace(location, '\x1b[36m$&\x1b[39m')
    .replace(idAndLine, '\x1b[2m$&\x1b[22m');
}
