import { labels } from '../../history/fields.js';
import { formatHeading, parseHeading, stampOf, headingKey } from '../../history/heading.js';
import { groupBy } from '../../text/group-by.js';
import { factsOf, isLink } from '../../history/facts.js';
import { normalise } from '../../text/normalise.js';
import { isSurelyOlder } from '../plan/record-order.js';
import { finding, type Finding, type Mention } from './finding.js';
import type { Survey, Surveyed } from './survey.js';

/** Sources and links that name no record, each with the record that was probably meant, and links that lead back in time. */
export function brokenLinks({ masked, items, byKey }: Survey, records: Surveyed[]): Finding[] {
  const linking = records.filter(({ links }) => links.length > 0);
  const links = [
    ...items.flatMap((from) => from.sources.map((heading) => ({ from, heading }))),
    ...linking
      .filter(({ links }) => links.some((key) => !byKey.has(key)))
      .flatMap((from) =>
        factsOf(masked.text(from.block))
          .filter(isLink)
          .map(({ text }) => ({ from, heading: text })),
      ),
  ].filter(({ heading }) => !byKey.has(headingKey(heading)));

  const guess = guessing(links.length > 0 ? records : []);
  const dangling = links.map(({ from, heading }) => {
    const meant = guess(heading);
    const about: [Mention, ...Mention[]] = meant ? [from, meant] : [from];
    const hint = meant ? `; perhaps line ${meant.line}, "${meant.record.topic}"` : '';
    return finding(
      'broken-link',
      about,
      `no record is headed "${formatHeading(parseHeading(heading))}"${hint}`,
    );
  });

  const backwards = linking.flatMap((from) => {
    const to = byKey.get(headingKey(from.record.supersededBy ?? ''));
    if (!to) return [];
    const isBackwards = to.key === from.key || isSurelyOlder(to.stamp, from.stamp);
    const detail = `${labels.supersededBy} names no newer record: ${to.record.heading}`;
    return isBackwards ? finding('broken-link', [from, to], detail) : [];
  });
  return [...dangling, ...backwards];
}

/** Whoever edits a heading by hand changes its topic or its time, seldom both. */
function guessing(records: Surveyed[]): (link: string) => Surveyed | undefined {
  const byStamp = groupBy(records, ({ stamp }) => stamp);
  const byTopic = groupBy(records, ({ record }) => normalise(record.topic));
  return (link) => {
    const heading = parseHeading(link);
    const matches = [
      byTopic.get(normalise(heading.topic)),
      heading.time ? byStamp.get(stampOf(heading)) : undefined,
    ];
    return matches.find((group) => group?.length === 1)?.[0];
  };
}
