import { descendants, parseMarkdown } from '../../history/parse-markdown.js';
import { agentsBlockMarks } from '../../hosts/settings/agents-block.js';

export interface Import {
  /** As written after the `@`. */
  target: string;
  offset: number;
}

type Range = [start: number, end: number];

export interface Body {
  comments: Range[];
  imports: Import[];
}

/** remark takes minutes over thousands of quotes or lists inside each other. */
const deepNesting = /^(?: {0,3}(?:>|[-*+] |\d{1,9}[.)] )){20}/gm;
/** It also matches one that is never closed, so that a search does not start over at each opening. */
const htmlComment = /<!--[^]*?(?:-->|$)/g;
const anchorOrChineseTail = /#.*|(?<=\.md)[\u4e00-\u9fff].*/i;
const closingPunctuation = /[.,;:!?'*]{1,9}$/;
/** `@"a path"` or `@path`, after a line start, white space or an opening bracket. */
const importMark =
  /(?<=^|[\s([{（【「])@(?:"([^"\n]+)"|((?:\\ |[^\s\0)\]}<>"，。；：、！？（）【】「」])+))/g;

/** Finds the HTML comments and the imports of an instruction file. Code holds neither. */
export function parseBody(markdown: string): Body {
  const comments: Range[] = [];
  const shallow = markdown.replace(deepNesting, (marks) => 'x'.repeat(marks.length));
  let prose = '';
  const hide = (start: number, end: number): void => {
    prose += markdown.slice(prose.length, start) + '\0'.repeat(end - start);
  };
  for (const { type, position } of descendants(parseMarkdown(shallow))) {
    const [start = 0, end = 0] = [position?.start.offset, position?.end.offset];
    if (type === 'code' || type === 'inlineCode') hide(start, end);
    if (type !== 'html') continue;
    for (const { 0: comment, index } of markdown.slice(start, end).matchAll(htmlComment)) {
      if (!comment.endsWith('-->')) continue;
      comments.push([start + index, start + index + comment.length]);
      hide(start + index, start + index + comment.length);
    }
  }
  prose += markdown.slice(prose.length);
  const imports = [...prose.matchAll(importMark)].map(({ 1: quoted, 2: bare = '', index }) => ({
    target: quoted ?? withoutTrailingText(bare.replaceAll('\\ ', ' ')),
    offset: index,
  }));
  return {
    comments: withOwnBlock(markdown, comments),
    imports: imports.filter(({ target }) => target),
  };
}

/** Drops an anchor, a sentence's punctuation, and Chinese that goes on after the name without a space. */
function withoutTrailingText(word: string): string {
  return word.replace(anchorOrChineseTail, '').replace(closingPunctuation, '');
}

/** The block that `init` keeps in AGENTS.md counts as a comment: it is none of the project's rules. */
function withOwnBlock(markdown: string, comments: Range[]): Range[] {
  const [opening, closing] = agentsBlockMarks.map((mark) =>
    comments.find(([at]) => markdown.startsWith(mark, at)),
  );
  if (!opening || !closing || closing[0] < opening[0]) return comments;
  const first = comments.indexOf(opening);
  return comments.toSpliced(first, comments.indexOf(closing) - first + 1, [opening[0], closing[1]]);
}
