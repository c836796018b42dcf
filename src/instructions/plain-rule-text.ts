import { inert } from '../history/inert.js';
import { maskCodeSpans } from '../text/code-spans.js';

const possibleImport = /(?<=^|[\s([{（【「])@[^\s`)\]}，。；、）】」]+/g;

/** Text as one line of an instruction file that neither Markdown nor an import acts on. */
export function plainRuleText(text: string): string {
  return withoutImports(inert(text, 'knowledge'));
}

/** Puts each `@word` that could import a file into a code span. */
export function withoutImports(line: string): string {
  const masked = maskCodeSpans(line);
  return line.replace(possibleImport, (word, at: number) =>
    masked[at] === '@' ? `\`${word}\`${line[at + word.length] === '`' ? ' ' : ''}` : word,
  );
}
