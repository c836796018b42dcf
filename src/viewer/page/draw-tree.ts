import type { Nodes, Root, Table } from 'mdast';
import { element, type Child } from './dom.js';
import { marked } from './highlight.js';

const tags = {
  paragraph: 'p',
  heading: 'h5',
  blockquote: 'blockquote',
  strong: 'strong',
  emphasis: 'em',
  delete: 'del',
  break: 'br',
  thematicBreak: 'hr',
} as const;

/** remark's tree as elements. HTML, pictures and any link that is not to the web show as typed, so nothing runs or loads. */
export function drawTree(root: Root, source: string, sought?: RegExp): Child[] {
  const text = (words: string): Child[] => marked(words, sought);
  const inside = (node: Nodes): Child[] => ('children' in node ? node.children.flatMap(draw) : []);
  const asTyped = ({ position }: Nodes): Child[] =>
    text(source.slice(position?.start.offset, position?.end.offset));

  function draw(node: Nodes): Child | Child[] {
    if (isArithmetic(node, source)) return asTyped(node);
    switch (node.type) {
      case 'text':
        return text(node.value);
      case 'html':
        return element('span', { class: 'typed' }, text(node.value));
      case 'inlineCode':
        return element('code', {}, text(node.value));
      case 'code':
        return element('pre', {}, text(node.value));
      case 'list':
        return element(
          node.ordered ? 'ol' : 'ul',
          node.ordered ? { start: String(node.start) } : {},
          inside(node),
        );
      case 'listItem':
        return element(
          'li',
          typeof node.checked === 'boolean' ? { class: 'task' } : {},
          checkbox(node.checked),
          inside(node),
        );
      case 'link':
        return /^https?:\/\//i.test(node.url)
          ? element('a', { href: node.url, rel: 'noreferrer', target: '_blank' }, inside(node))
          : asTyped(node);
      case 'table':
        return table(node, inside);
      default:
        return node.type in tags
          ? element(tags[node.type as keyof typeof tags], {}, inside(node))
          : element('span', { class: 'typed' }, asTyped(node));
    }
  }
  return inside(root);
}

/** In `2**n` and `a*b*c` the stars are signs, though Markdown lets them start bold or italics. */
function isArithmetic({ type, position }: Nodes, source: string): boolean {
  const before = source.charAt((position?.start.offset ?? 0) - 1);
  return (type === 'strong' || type === 'emphasis') && /[A-Za-z\d]/.test(before);
}

function checkbox(isChecked: boolean | null | undefined): Child {
  if (typeof isChecked !== 'boolean') return undefined;
  return element('input', { type: 'checkbox', disabled: '', ...(isChecked && { checked: '' }) });
}

function table({ children: rows, align }: Table, inside: (node: Nodes) => Child[]): HTMLElement {
  const drawn = rows.map(({ children: cells }, row) =>
    element(
      'tr',
      {},
      cells.map((cell, column) =>
        element(row === 0 ? 'th' : 'td', { class: align?.[column] ?? '' }, inside(cell)),
      ),
    ),
  );
  return element('table', {}, element('thead', {}, drawn[0]), element('tbody', {}, drawn.slice(1)));
}
