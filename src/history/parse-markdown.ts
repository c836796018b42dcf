import type { Nodes, Root } from 'mdast';
import remarkParse from 'remark-parse';
import { unified } from 'unified';

const processor = unified().use(remarkParse).freeze();

/** A backtick, the start of a tag or a link's address, or a last backslash. */
const looseMarkup = /`|<[A-Za-z/!?]|\]\(|\\$/;

/** For one block or one small file: remark needs seconds for a whole history. */
export function parseMarkdown(text: string): Root {
  return processor.parse(text);
}

export function* descendants(node: Nodes): Generator<Nodes> {
  yield node;
  if ('children' in node) for (const child of node.children) yield* descendants(child);
}

/**
 * Whether inert text can go on at `offset`: it is in a paragraph, and no loose backtick, bracket or tag there could
 * pair up with the new text and bring it to life.
 */
export function canContinueAt(text: string, offset: number): boolean {
  const paragraph = [...descendants(parseMarkdown(text))].find(
    (node) => node.type === 'paragraph' && spans(node, offset),
  );
  if (!paragraph) return false;
  return [...descendants(paragraph)].every(
    (node) => node.type !== 'text' || !looseMarkup.test(node.value),
  );
}

function spans({ position }: Nodes, offset: number): boolean {
  const start = position?.start.offset;
  const end = position?.end.offset;
  return start !== undefined && end !== undefined && start <= offset && offset <= end;
}
