import { contentFields, labels, type ContentField } from './fields.js';
import { marks } from './format.js';
import { formatHeading, type Heading } from './heading.js';

/** What a `更正前` line says. */
export interface Correction {
  /** Missing if a person wrote the line in words of their own. */
  of?: ContentField | 'topic' | 'heading' | 'mergedRecord';
  /** The old value as inline Markdown or, for `mergedRecord`, the heading of the record that was merged in. */
  was: string;
}

/** What a `认知变更` line says. */
export interface KnowledgeChange {
  /** Missing if a person wrote the line in words of their own. */
  move?: keyof typeof moveWords;
  /** The item as it stood before, without its sources, as inline Markdown. */
  was: string;
}

const correctedNames = { ...labels, topic: '主题', heading: '标题', mergedRecord: '合并自' };
const correctable = [...contentFields, 'topic', 'heading', 'mergedRecord'] as const;

const moveWords = { correct: '更正', supersede: '替代', retire: '废止' } as const;
const quotingMoves = Object.keys(moveWords) as (keyof typeof moveWords)[];

/** Reads one of a record's `corrections`. */
export function readCorrection(value: string): Correction {
  for (const of of correctable) {
    const opening = correctedNames[of] + marks.label;
    if (value.startsWith(opening)) return { of, was: value.slice(opening.length) };
  }
  return { was: value };
}

/** `was` must be inert. */
export function writeCorrection({ of, was }: Required<Correction>): string {
  return correctedNames[of] + marks.label + was;
}

/** Reads one of a record's `knowledgeChanges`. */
export function readKnowledgeChange(value: string): KnowledgeChange {
  const opening = value.indexOf('「');
  if (opening < 0 || !value.endsWith('」')) return { was: value };
  const word = value.slice(0, opening).trim();
  return {
    move: quotingMoves.find((move) => moveWords[move] === word),
    was: value.slice(opening + 1, -1),
  };
}

/** `was` must be inert. */
export function writeKnowledgeChange({ move, was }: Required<KnowledgeChange>): string {
  return `${moveWords[move]}「${was}」`;
}

/** The headings that a record has had, oldest first. */
export function formerHeadings(record: Heading & { corrections: string[] }): string[] {
  return record.corrections.map(readCorrection).flatMap(({ of, was }) => {
    if (of === 'topic') return formatHeading({ ...record, topic: was });
    return of === 'heading' ? was : [];
  });
}

/** The headings of the records that were merged into this one. */
export function mergedHeadings({ corrections }: { corrections: string[] }): string[] {
  return corrections
    .map(readCorrection)
    .flatMap(({ of, was }) => (of === 'mergedRecord' ? was : []));
}
