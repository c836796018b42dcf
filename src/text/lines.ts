export type LineEnding = '\n' | '\r\n';

export function lineEndingOf(text: string): LineEnding {
  return text[text.indexOf('\n') - 1] === '\r' ? '\r\n' : '\n';
}

export function countLineBreaks(text: string | Buffer): number {
  let breaks = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) breaks++;
  return breaks;
}

export function replaceRange(
  text: string,
  start: number,
  end: number,
  replacement: string,
): string {
  return text.slice(0, start) + replacement + text.slice(end);
}

/** Removes the lines that a range stands on. */
export function removeLines(text: string, start: number, end: number): string {
  const next = text.indexOf('\n', end);
  return replaceRange(
    text,
    text.lastIndexOf('\n', start) + 1,
    next < 0 ? text.length : next + 1,
    '',
  );
}

/** The line ends that `text` still needs to end in a blank line. */
export function blankLineAfter(text: string, eol: LineEnding): string {
  const tail = text.slice(-4);
  if (!text || /\n\r?\n$/.test(tail)) return '';
  return tail.endsWith('\n') ? eol : eol + eol;
}

export function withoutBom(text: string): string {
  return text.replace(/^\ufeff/, '');
}

/** Drops the blank lines before a text and the white space after it. The first line keeps its indent. */
export function withoutBlankEdges(text: string): string {
  return text.replace(/^\s*\n/, '').trimEnd();
}
