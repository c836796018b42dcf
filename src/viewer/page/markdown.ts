import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { cut } from '../../text/cut.js';
import { button, element, type Child } from './dom.js';
import { drawTree } from './draw-tree.js';
import { marked } from './highlight.js';
import { labels } from './labels.js';

// In 3~5 天 and ~/notes, one tilde strikes nothing out.
const parser = unified().use(remarkParse).use(remarkGfm, { singleTilde: false }).freeze();

/** Laying out more than this many characters at once would stall the page. */
const shownAtFirst = 10_000;
/** Past this, parsing would stall it too, so the text shows as typed. */
const longestParsed = 100_000;
/** Stands in for the label before a value, so that a value such as `1. Retry` or `> 5 ms` starts no block. */
const labelMark = ': ';

/** Whole blocks of Markdown. */
export function markdown(text: string, sought?: RegExp): HTMLElement {
  return foldable(text, sought, '');
}

/** Markdown that stands after a label, or in a heading. Blocks may follow its first line. */
export function value(text: string, sought?: RegExp): HTMLElement {
  return foldable(text, sought, text.startsWith('\n') ? '' : labelMark);
}

/** One line of it, for a place that takes no blocks. */
export function inline(text: string, sought?: RegExp): Child[] {
  const drawn = value(text, sought);
  return [...drawn.children].flatMap((child): Child[] =>
    child.tagName === 'P' ? [...child.childNodes] : [child],
  );
}

function foldable(text: string, sought: RegExp | undefined, mark: string): HTMLElement {
  const node = element('div', { class: 'markdown' });
  const show = (part: string): void => {
    node.replaceChildren(
      ...draw(part, sought, mark).filter((child) => child !== false && child !== undefined),
    );
  };
  const hidesMatch = marked(text.slice(shownAtFirst - 100), sought).length > 1;
  if (text.length <= shownAtFirst || hidesMatch) {
    show(text);
    return node;
  }
  show(cut(text, shownAtFirst));
  const showAll = (): void => {
    node.closest('article')?.focus({ preventScroll: true });
    show(text);
  };
  node.append(button('link', showAll, labels.whole));
  return node;
}

function draw(text: string, sought: RegExp | undefined, mark: string): Child[] {
  if (text.length > longestParsed) return [element('p', {}, marked(text, sought))];
  const tree = parser.parse(mark + text);
  const [block] = tree.children;
  const first = block && 'children' in block ? block.children[0] : undefined;
  if (first?.type === 'text') first.value = first.value.slice(mark.length);
  return drawTree(tree, mark + text, sought);
}
