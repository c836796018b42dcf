import type { Nodes } from 'mdast';
import { descendants, parseMarkdown } from '../history/parse-markdown.js';
import { oneLine } from '../text/one-line.js';
import { frontMatterOf } from '../text/front-matter.js';

/** A notice or a plea, which tells nothing of what the project is. */
const aside =
  /^\W*(?:note|warning|important|new|update|have (?:any )?(?:feedback|questions?)|questions?|feedback|please|join|follow us|star|check out|if you|we(?:'re| are) hiring|looking for|see|read|install|to install|注意|提示|警告|欢迎(?:加入|提|关注|star)|如果|请|加入)(?![a-z])|open an issue|give (?:it|us) a star|求\s*star/i;
const introduction = /about|overview|introduction|what is|why|简介|介绍|概述|是什么/i;

/** A README's opening paragraph of prose, if it has one. A row of badges or links is none. */
export function readmeSummary(readme: string): string {
  const { children } = parseMarkdown(readme.slice(frontMatterOf(readme).bodyStart));
  // Under a heading such as "Install", a paragraph is about that.
  const firstSection = children
    .filter(({ type }) => type === 'heading')
    .find((node, index) => index > 0 && !introduction.test(wordsOf(node)));
  const paragraph = children
    .slice(0, firstSection && children.indexOf(firstSection))
    .flatMap(unwrap)
    .find((node) => node.type === 'paragraph' && isProse(node) && !aside.test(wordsOf(node)));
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
