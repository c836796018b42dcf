import { isPlaceholder } from '../../archive/unfit-text.js';
import { textFields } from '../../history/fields.js';
import { marks } from '../../history/format.js';
import { headingKey } from '../../history/heading.js';
import { saysNothing } from '../../history/record.js';
import { labelled } from '../../history/write-record.js';
import { unwrapCodeSpans } from '../../text/code-spans.js';
import { isUnfilled } from '../plan/excuses.js';
import { factsOf } from '../../history/facts.js';
import { finding, planned, type Checked } from './finding.js';
import type { Survey, Surveyed } from './survey.js';

const stockTopic =
  /^(?:未命名|无标题|[新空]白?(?:的?记录)?|(?:占位|示例)(?:记录)?|模板|主题|标题|untitled|topic|title|template|(?:new|empty|blank|placeholder)(?: record| entry)?)$|^YYYY-MM-DD/i;
/** No record of blanks alone has more words than this. */
const mostWords = 60;

/** A record is deleted only if its heading is as empty as its body, and nothing points to it. */
export function findPlaceholders({
  masked,
  records,
  items,
}: Survey): Checked & { deleted: Set<Surveyed> } {
  const found = { findings: [], steps: [] } as Checked;
  const deleted = new Set<Surveyed>();
  const sources = items.flatMap(({ text, sources }) => (isPlaceholder(text) ? [] : sources));
  const cited = new Set([...sources.map(headingKey), ...records.flatMap(({ links }) => links)]);

  for (const surveyed of records) {
    const { record, ref, block, words, links } = surveyed;
    const blanks = textFields.filter(
      (field) => !saysNothing(record[field]) && isPlaceholder(record[field]),
    );
    const mayBeEmpty =
      words.length <= mostWords && links.length === 0 && isBlank(record.conclusion);
    if (!mayBeEmpty || !factsOf(masked.text(block)).every(isUnfilled)) {
      const fields = blanks.map((field) => labelled(field, record[field])).join('，');
      if (fields)
        found.findings.push(finding('placeholder', [surveyed], `never filled in: ${fields}`));
    } else if (cited.has(surveyed.key)) {
      found.findings.push(
        finding('placeholder', [surveyed], `empty, but something points to it: ${record.heading}`),
      );
    } else if (isBlank(record.topic) || stockTopic.test(record.topic)) {
      deleted.add(surveyed);
      found.steps.push({ do: 'delete', record: ref, reason: 'placeholder' });
      found.findings.push(
        planned(finding('placeholder', [surveyed], `says nothing: ${record.heading}`)),
      );
    } else {
      found.findings.push(
        finding('placeholder', [surveyed], `says nothing but its heading: ${record.heading}`),
      );
    }
  }
  return { ...found, deleted };
}

function isBlank(text: string): boolean {
  return saysNothing(text) || unwrapCodeSpans(text).split(marks.text).every(isPlaceholder);
}
