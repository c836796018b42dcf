import { isPlaceholder } from '../../archive/unfit-text.js';
import { sectionTitled } from '../../history/knowledge.js';
import { groupBy } from '../../text/group-by.js';
import { factKey } from '../../history/facts.js';
import { finding, planned, type Checked } from './finding.js';
import type { Survey } from './survey.js';

/** Knowledge items that are blanks, or that another repeats word for word. */
export function findNeedlessItems(survey: Survey): Checked {
  const found: Checked = { findings: [], steps: [] };
  const headingOver = ownHeadings(survey);
  for (const copies of groupBy(survey.items, ({ text }) => factKey(text)).values()) {
    const [first, second, ...rest] = copies;
    const { id } = first;
    if (copies.every(({ text }) => isPlaceholder(text))) {
      found.findings.push(
        planned(
          finding('placeholder', copies, `a knowledge item that says nothing: ${first.text}`),
        ),
      );
      found.steps.push({ do: 'delete-item', id, reason: 'placeholder' });
    } else if (second) {
      const repeat = finding(
        'repeated-knowledge',
        [second, first, ...rest],
        `word for word: ${first.text}`,
      );
      // "Runs on Node 20" under "Frontend" and under "Backend" are two facts.
      const isSafe = copies.every(
        ({ line }) => headingOver.get(line) === headingOver.get(first.line),
      );
      found.findings.push(isSafe ? planned(repeat) : repeat);
      if (isSafe) found.steps.push({ do: 'delete-item', id, reason: 'duplicate' });
    }
  }
  return found;
}

/** For each line of the knowledge, the user's own heading that it stands under, if any. */
function ownHeadings({ masked }: Survey): Map<number, string> {
  const headings = new Map<number, string>();
  for (const block of masked.history.knowledge) {
    let heading = '';
    for (const [index, line] of masked.text(block).split('\n').entries()) {
      if (line.startsWith('###')) heading = sectionTitled(line) ? '' : line.trim();
      headings.set(block.line + index, heading);
    }
  }
  return headings;
}
