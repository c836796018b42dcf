import { hostNames } from '../../history/format.js';
import { parseHeading } from '../../history/heading.js';
import type { PageData } from '../page-data.js';
import { element } from './dom.js';
import { labels } from './labels.js';
import { periodsBetween, type Period } from './periods.js';
import { hostClass } from './record-card.js';

/** Bars of records by host, under a line of the knowledge gathered so far. A click on a bar picks its dates. */
export function chart(
  { records, knowledge }: PageData,
  choose: (period: Period) => void,
): HTMLElement | undefined {
  const dated = records.flatMap(({ date, host, other }) => (date && !other ? { date, host } : []));
  const dates = dated.map(({ date }) => date).sort();
  const [first, last] = [dates[0], dates.at(-1)];
  if (!first || !last || first === last) return undefined;

  // An item dates from its first source, and one without any was there from the start.
  const learned = knowledge.map(
    ({ sources }) =>
      sources.flatMap((source) => parseHeading(source).date ?? []).sort()[0] ?? first,
  );
  const columns = periodsBetween(first, last).map((period) => ({
    period,
    within: dated.filter(({ date }) => date >= period.since && date <= period.until),
    known: learned.filter((date) => date <= period.until).length,
  }));
  const tallest = Math.max(...columns.map(({ within }) => within.length));

  const bars = columns.map(({ period, within, known }) => {
    const span = [...new Set([period.since, period.until])].join(' – ');
    const parts = [...hostNames, undefined].map((name) => {
      const part = element('span', { class: hostClass(name) });
      part.style.height = `${(100 * within.filter(({ host }) => host === name).length) / tallest}%`;
      return part;
    });
    const bar = element(
      'div',
      {
        class: 'bar',
        title: `${span}\n${labels.recordCount(within.length)}\n${labels.knowledgeCount(known)}`,
      },
      parts,
    );
    bar.addEventListener('click', () => {
      choose(period);
    });
    return bar;
  });
  const key = (className: string, name: string): HTMLElement =>
    element('span', { class: `key ${className}` }, name);
  return element(
    'figure',
    { class: 'chart' },
    element(
      'div',
      { class: 'plot', role: 'img', 'aria-label': labels.chart },
      bars,
      line(columns.map(({ known }) => known)),
    ),
    element(
      'figcaption',
      {},
      element('time', {}, first),
      element(
        'span',
        {},
        hostNames.map((name) => key(hostClass(name), name)),
        dated.some(({ host }) => !host) && key(hostClass(undefined), labels.noHost),
        key('known', labels.knowledge),
      ),
      element('time', {}, last),
    ),
  );
}

function line(values: number[]): SVGElement {
  const namespace = 'http://www.w3.org/2000/svg';
  const [svg, path] = [
    document.createElementNS(namespace, 'svg'),
    document.createElementNS(namespace, 'polyline'),
  ];
  const highest = Math.max(1, ...values);
  svg.setAttribute('viewBox', `0 0 ${values.length} ${highest}`);
  svg.setAttribute('preserveAspectRatio', 'none');
  path.setAttribute(
    'points',
    values.map((value, at) => `${at + 0.5},${highest - value}`).join(' '),
  );
  svg.append(path);
  return svg;
}
