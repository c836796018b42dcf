import { isPlaceholder } from '../../archive/unfit-text.js';
import { headingKey } from '../../history/heading.js';
import { hookCharacterLimit } from '../../recall/budget.js';
import { describeKnowledge } from '../../recall/describe.js';
import { groupBy } from '../../text/group-by.js';
import { factKey } from '../../history/facts.js';
import { clusters } from './clusters.js';
import { finding, type Finding } from './finding.js';
import { nearest } from '../../text/words/nearest.js';
import type { Survey } from './survey.js';
import { wordSet } from '../../text/words/word-set.js';

const repeatsFrom = 0.33;
/** A conversation's opening also holds a frame and two lines on the skill. */
const knowledgeBudget = hookCharacterLimit - 900;

/** What in the knowledge takes judgment. */
export function knowledgeFindings({ items, byKey, masked }: Survey): Finding[] {
  const distinct = [...groupBy(items, ({ text }) => factKey(text)).values()]
    .map(([first]) => first)
    .filter(({ text }) => !isPlaceholder(text));
  const pairs = nearest(distinct, ({ text }) => wordSet(text)).filter(
    ({ similarity }) => similarity >= repeatsFrom,
  );
  const findings = clusters(distinct, pairs)
    .filter((group) => group.length > 1)
    .map((group) =>
      finding(
        'repeated-knowledge',
        group,
        `${group.length} similar items: ${group
          .slice(0, 2)
          .map(({ text }) => `「${text}」`)
          .join('')}`,
      ),
    );

  for (const item of items.filter(({ doubtful }) => doubtful)) {
    const successors = item.sources.flatMap(
      (source) =>
        byKey.get(headingKey(byKey.get(headingKey(source))?.record.supersededBy ?? '')) ?? [],
    );
    const by = successors[0] ? `, by line ${successors[0].line}` : '';
    findings.push(
      finding(
        'doubtful-knowledge',
        [item, ...new Set(successors)],
        `its sources are superseded${by}: ${item.text}`,
      ),
    );
  }

  const size = describeKnowledge(items).length;
  if (size > knowledgeBudget) {
    const detail = `${items.length} items take ${size} characters, and a new conversation is handed about ${knowledgeBudget}`;
    findings.push({
      kind: 'knowledge-budget',
      line: masked.history.knowledge[0]?.line ?? 1,
      detail,
      about: [],
    });
  }
  return findings;
}
