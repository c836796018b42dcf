import type { LineEnding } from '../text/lines.js';
import { contentFields, labels, type ContentField, type Label } from './fields.js';
import { marks, shortFormLimit } from './format.js';
import { formatHeading, type Heading } from './heading.js';
import { inert, type TextRole } from './inert.js';
import type { Content } from './record.js';

/** What a record in the short form can hold. */
const shortFormFields: ContentField[] = ['keywords', 'problem', 'conclusion', 'verified'];

/** A new record's text, ending in one line break. The heading's topic must already be inert. */
export function writeRecord(heading: Heading, content: Content, eol: LineEnding): string {
  const isShort = fitsShortForm(content);
  const written = (field: ContentField): string => writeValue(field, content[field], isShort);
  const values = new Map<Label, string>(contentFields.map((field) => [field, written(field)]));
  // The verification has no line of its own.
  values.delete('verified');
  if (isShort) {
    const both = written('problem') + marks.arrow + written('conclusion');
    values.set('short', withVerification(both, written('verified')));
    values.delete('problem');
    values.delete('conclusion');
  } else {
    values.set('output', withVerification(written('output'), written('verified')));
  }
  const lines = [...values].flatMap(([label, value]) => (value ? writeLine(label, value) : []));
  return [writeHeadingLine(heading), '', ...lines, ''].join(eol);
}

export function writeHeadingLine(heading: Heading): string {
  return `### ${formatHeading(heading)}`;
}

export function fitsShortForm(content: Content): boolean {
  const { problem, conclusion } = content;
  if (!problem || !conclusion || Array.from(conclusion).length > shortFormLimit) return false;
  return contentFields.every(
    (field) => shortFormFields.includes(field) || content[field].length === 0,
  );
}

export function writeLine(label: Label, markdown: string, bullet = '-'): string {
  return `${bullet} ${labelled(label, markdown)}`;
}

export function labelled(label: Label, markdown: string): string {
  return labels[label] + marks.label + markdown;
}

/** A line's value followed by its verification. Either may be empty. */
export function withVerification(markdown: string, verified: string): string {
  if (!verified) return markdown;
  return (markdown && markdown + marks.text) + labelled('verified', verified);
}

export function writeValue(
  field: ContentField,
  value: string | string[],
  inShortForm = false,
): string {
  if (Array.isArray(value)) return value.map((item) => inert(item, 'list')).join(marks.list);
  return inert(value, roleOf(field, inShortForm));
}

function roleOf(field: ContentField, inShortForm: boolean): TextRole {
  if (field === 'output') return 'result';
  if (inShortForm && field === 'conclusion') return 'result';
  return inShortForm && field === 'problem' ? 'problem' : 'text';
}
