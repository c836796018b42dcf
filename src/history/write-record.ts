import type { LineEnding } from '../text/lines.js';
import { labels, shortFormLimit, type Label } from './format.js';
import { formatHeading, type Heading } from './heading.js';
import { inert, type Place } from './inert.js';
import type { Content } from './record.js';

/** A new record's text, ending in one line break. The heading's topic must already be inert. */
export function writeRecord(heading: Heading, content: Content, eol: LineEnding): string {
  const verified =
    content.verified && `${labels.verified}：${writeValue('verified', content.verified)}`;
  const value = (field: keyof Content): string => writeValue(field, content[field]);
  const withVerified = (text: string): string => [text, verified].filter(Boolean).join('；');

  const body: [Label, string][] = fitsShortForm(content)
    ? [
        [
          'short',
          withVerified(
            `${writeValue('problem', content.problem, true)} → ${writeValue('conclusion', content.conclusion, true)}`,
          ),
        ],
      ]
    : [
        ['problem', value('problem')],
        ['conclusion', value('conclusion')],
        ['output', withVerified(value('output'))],
        ['locations', value('locations')],
        ['remaining', value('remaining')],
      ];
  const lines = [['keywords', value('keywords')] as const, ...body].flatMap(([label, text]) =>
    text ? writeLine(label, text) : [],
  );
  return [`### ${formatHeading(heading)}`, '', ...lines, ''].join(eol);
}

export function fitsShortForm({
  problem,
  conclusion,
  output,
  locations,
  remaining,
}: Content): boolean {
  const isShort = Array.from(conclusion).length <= shortFormLimit;
  return (
    Boolean(problem && conclusion) && isShort && !output && !remaining && locations.length === 0
  );
}

export function writeLine(label: Label, markdown: string, bullet = '-'): string {
  return `${bullet} ${labels[label]}：${markdown}`;
}

export function writeValue(
  field: keyof Content,
  value: string | string[],
  inShortForm = false,
): string {
  if (Array.isArray(value)) return value.map((item) => inert(item, 'list')).join('、');
  const shortPlace: Place =
    field === 'problem' ? 'problem' : field === 'conclusion' ? 'result' : 'text';
  return inert(value, field === 'output' ? 'result' : inShortForm ? shortPlace : 'text');
}
