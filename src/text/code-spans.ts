// A run of backticks, then the nearest run of the same length.
const codeSpan = /(?<!`)(`+)(?!`)([^]*?[^`])\1(?!`)/g;

export interface InlinePart {
  text: string;
  code: boolean;
}

/** Splits inline Markdown into plain stretches and the contents of its code spans. */
export function splitCodeSpans(markdown: string): InlinePart[] {
  const parts: InlinePart[] = [];
  let offset = 0;
  for (const match of markdown.matchAll(codeSpan)) {
    parts.push(
      { text: markdown.slice(offset, match.index), code: false },
      { text: unpad(match[2] ?? ''), code: true },
    );
    offset = match.index + match[0].length;
  }
  return [...parts, { text: markdown.slice(offset), code: false }].filter((part) => part.text);
}

export function unwrapCodeSpans(markdown: string): string {
  return markdown.includes('`')
    ? markdown.replace(codeSpan, (_span, _ticks, code: string) => unpad(code))
    : markdown;
}

/** The same length of text with code spans blanked, for finding separators that a span must hide. */
export function maskCodeSpans(markdown: string): string {
  return markdown.includes('`')
    ? markdown.replace(codeSpan, (span) => '`'.repeat(span.length))
    : markdown;
}

/** Like `split`, except that a separator inside a code span separates nothing. `separator` must be global. */
export function splitOutsideCodeSpans(markdown: string, separator: RegExp): string[] {
  if (!markdown.includes('`')) return markdown.split(separator);
  const parts: string[] = [];
  let offset = 0;
  for (const match of maskCodeSpans(markdown).matchAll(separator)) {
    parts.push(markdown.slice(offset, match.index));
    offset = match.index + match[0].length;
  }
  return [...parts, markdown.slice(offset)];
}

function unpad(code: string): string {
  return code.startsWith(' ') && code.endsWith(' ') && code.trim() ? code.slice(1, -1) : code;
}
