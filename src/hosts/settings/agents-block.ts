import { lineEndingOf } from '../../text/lines.js';
import { skillFile, skillName } from '../layout.js';
import { readBlock, withBlock, type Marks } from '../../text/marked-block.js';

export const agentsBlockMarks: Marks = [`<!-- ${skillName}:start -->`, `<!-- ${skillName}:end -->`];

/** Codex reads no further into its instruction files. */
const bytesRead = 32 * 1024;

/** AGENTS.md with the skill's triggers, as Codex shows its model no skill's description. */
export function withAgentsBlock(text: string, description: string): string {
  // The blank lines are those that a Markdown formatter would add.
  const lines = [
    '',
    '## Project history',
    '',
    description,
    '',
    `When that applies, read and follow \`${skillFile}\`. Change the history only as it says, never by editing the file.`,
    '',
  ];
  const appended = withBlock(text, agentsBlockMarks, lines);
  if (readBlock(text, agentsBlockMarks).length > 0 || Buffer.byteLength(appended) <= bytesRead)
    return appended;
  const atTop = [agentsBlockMarks[0], ...lines, agentsBlockMarks[1], '', ''].join(
    lineEndingOf(text),
  );
  return text.replace(/^\ufeff?(?:---\r?\n[^]*?\n---\r?\n\r?\n)?/, (opening) => opening + atTop);
}

export function withoutAgentsBlock(text: string): string {
  return withBlock(text, agentsBlockMarks, []);
}
