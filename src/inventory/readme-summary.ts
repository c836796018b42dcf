import type { Nodes } from 'mdast';
import { descendants, parseMarkdown } from '../history/parse-markdown.js';
import { oneLine } from '../text/one-line.js';
import { frontMatterOf } from '../text/front-matter.js';

/** A README's first paragraph of prose. A row of badges or links is none. */
export function readmeSummary(readme: string): string {
  const paragraph = parseMarkdown(readme.slice(frontMatterOf(readme).bodyStart))
    .children.flatMap(unwrap)
    .find((node) => node.type === 'paragraph' && isProse(node));
  if (!paragraph) return '';
  const text = oneLine(
    wordsOf(paragraph).replace(/(?<=[\u2e80-\uffef])\n(?=[\u2e80-\uffef])/g, ''),
  );
  // A last sentence such as "It offers:" leads to a list, which is not kept.
  return text.replace(/(?<=。|\.(?= ))[^.。]+[:：]$/, '');
}

/** Many open with a quotation, or with a centred line of HTML. */
function unwrap(node: Nodes): Nodes[] {
  if (node.type === 'blockquote') return node.children;
  if (node.type !== 'html') return [node];
  const paragraphs = [
    ...node.value.replace(/<!--[^]*?-->/g, '').matchAll(/<p\b[^>]*>([^]*?)<\/p>/g),
  ];
  const asMarkdown = (html: string): string =>
    html
      .replace(/<a\b[^>]*>([^]*?)<\/a>/g, '[$1]()')
      .replace(/<br\b[^>]*>/g, ' ')
      .replace(/<[^>]*>/g, '');
  return paragraphs.flatMap(([, html = '']) => parseMarkdown(oneLine(asMarkdown(html))).children);
}

function isProse(paragraph: Nodes): boolean {
  const unlinked =
    'children' in paragraph
      ? paragraph.children.filter(({ type }) => !type.startsWith('link'))
      : [];
  const words = unlinked.map(wordsOf).join('');
  const isSwitch =
    unlinked.length < ('children' in paragraph ? paragraph.children.length : 0) &&
    /^.{0,20}\||\|.{0,20}$/.test(words);
  return /\p{L}{2}/u.test(words) && !isSwitch && !/^\[?!\[|^\[!/.test(words);
}

function wordsOf(node: Nodes): string {
  return [...descendants(node)].map(ownWords).join('');
}

function ownWords(node: Nodes): string {
  if (node.type === 'text' || node.type === 'inlineCode') return node.value;
  return node.type === 'break' ? ' ' : '';
}
