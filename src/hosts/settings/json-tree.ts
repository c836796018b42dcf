import {
  getNodeValue,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import { Refusal } from '../../errors.js';
import { countLineBreaks, withoutBom } from '../../text/lines.js';

export type JsonPath = readonly (string | number)[];

/** The value at a path in a settings file, which may have comments, trailing commas or a BOM, or be empty. */
export function readJsonAt(text: string, path: JsonPath): unknown {
  const node = nodeAt(text, path);
  return node && JSON.parse(JSON.stringify(getNodeValue(node)));
}

/** The items of the array at a path: none if it is missing. */
export function readJsonItems(text: string, path: JsonPath): unknown[] {
  const value = readJsonAt(text, path);
  return Array.isArray(value) ? value : [];
}

/** Why a host would ignore this file, although it can be edited. Both hosts read only strict JSON, and say nothing. */
export function whyIgnored(name: string, text: string): string | undefined {
  if (!name.endsWith('.json')) return undefined;
  const errors: ParseError[] = [];
  parseTree(withoutBom(text), errors, { disallowComments: true, allowEmptyContent: true });
  const [first] = errors;
  if (!first) return undefined;
  const what =
    printParseErrorCode(first.error) === 'InvalidCommentToken' ? 'a comment' : 'a trailing comma';
  const line = countLineBreaks(text.slice(0, first.offset)) + 1;
  return `${name} has ${what} (line ${line}), so its host ignores the whole file.`;
}

export function nodeAt(text: string, path: JsonPath): Node | undefined {
  let node = parse(text);
  for (const step of path) {
    if (typeof step === 'number') node = node?.type === 'array' ? node.children?.[step] : undefined;
    // Of two equal keys, the hosts read the last.
    else node = node?.children?.findLast((child) => isProperty(child, step))?.children?.[1];
  }
  return node;
}

function isProperty({ type, children }: Node, key: string): boolean {
  return type === 'property' && children?.[0]?.value === key;
}

function parse(text: string): Node | undefined {
  const errors: ParseError[] = [];
  const root = parseTree(text.replace(/^\ufeff/, ' '), errors, {
    allowTrailingComma: true,
    allowEmptyContent: true,
  });
  const [first] = errors;
  if (first) {
    const cause = printParseErrorCode(first.error).replace(/\B[A-Z]/g, ' $&');
    const line = countLineBreaks(text.slice(0, first.offset)) + 1;
    throw new Refusal(`it is not valid JSON (line ${line}: ${cause.toLowerCase()})`);
  }
  return root;
}
