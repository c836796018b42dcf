import { isDeepStrictEqual } from 'node:util';
import { stripComments, type Node } from 'jsonc-parser';
import { Refusal } from '../../errors.js';
import { blankLineAfter, lineEndingOf, replaceRange } from '../../text/lines.js';
import { nodeAt, readJsonAt, readJsonItems, type JsonPath } from './json-tree.js';

// Edits of a settings file that change only the bytes they must, so that removing undoes adding exactly.
// jsonc-parser's own `modify` reformats the neighbouring lines. The empty text stands for a missing file.

/** Sets the value at a path, creating the objects on the way. */
export function setJson(text: string, path: JsonPath, value: unknown): string {
  const node = nodeAt(text, path);
  if (node) {
    if (isDeepStrictEqual(readJsonAt(text, path), value)) return text;
    return replaceRange(
      text,
      node.offset,
      endOf(node),
      format(text, value, indentAt(text, node.offset)),
    );
  }
  const key = path.at(-1);
  const eol = lineEndingOf(text);
  if (key === undefined)
    return text + (text.trim() && blankLineAfter(text, eol)) + format(text, value, '') + eol;
  const parentPath = path.slice(0, -1);
  const parent = nodeAt(text, parentPath);
  if (!parent) return setJson(text, parentPath, { [key]: value });
  assertType(parent, 'object', parentPath);
  return append(text, parent, `${JSON.stringify(key)}: `, value);
}

/** Adds the items that the array at a path lacks. */
export function addJsonItems(text: string, path: JsonPath, items: unknown[]): string {
  if (items.length > 0 && !nodeAt(text, path)) return setJson(text, path, items);
  return items.reduce<string>((edited, item) => addJsonItem(edited, path, item), text);
}

/** Adds an item to the end of the array at a path, unless it is there already. */
export function addJsonItem(text: string, path: JsonPath, item: unknown): string {
  const array = nodeAt(text, path);
  if (!array) return setJson(text, path, [item]);
  assertType(array, 'array', path);
  const isPresent = readJsonItems(text, path).some((other) => isDeepStrictEqual(other, item));
  return isPresent ? text : append(text, array, '', item);
}

export function removeJsonItems(
  text: string,
  path: JsonPath,
  matches: (item: unknown) => boolean,
): string {
  return readJsonItems(text, path).reduceRight<string>(
    (edited, item, index) => (matches(item) ? removeJson(edited, [...path, index]) : edited),
    text,
  );
}

/** Removes the value at a path, and each object or array that this leaves empty. */
export function removeJson(text: string, path: JsonPath): string {
  const node = nodeAt(text, path);
  if (!node) return text;
  if (!node.parent) return stripComments(text) === text ? '' : text;
  const edited = cutOut(text, node.parent.type === 'property' ? node.parent : node);
  const parent = nodeAt(edited, path.slice(0, -1));
  const isEmpty = parent && !edited.slice(parent.offset + 1, endOf(parent) - 1).trim();
  return isEmpty ? removeJson(edited, path.slice(0, -1)) : edited;
}

function append(text: string, container: Node, label: string, value: unknown): string {
  const eol = lineEndingOf(text);
  const close = endOf(container) - 1;
  const at = text.slice(0, close).trimEnd().length;
  const last = container.children?.at(-1);
  const outer = indentAt(text, container.offset);
  const isBelowOpening = last && text.slice(container.offset, last.offset).includes('\n');
  const indent = isBelowOpening ? indentAt(text, last.offset) : outer + indentUnit(text);
  const onOwnLine = eol + indent + label + format(text, value, indent);
  const closesOnOwnLine = text.slice(at, close).includes('\n');
  if (!last) return replaceRange(text, at, at, onOwnLine + (closesOnOwnLine ? '' : eol + outer));

  const member = closesOnOwnLine ? onOwnLine : ` ${label}${JSON.stringify(value)}`;
  if (commaAfter(text, last) !== undefined) return replaceRange(text, at, at, `${member},`);
  return replaceRange(replaceRange(text, at, at, member), endOf(last), endOf(last), ',');
}

/** Takes a property or an item out, with the space before it and one comma. */
function cutOut(text: string, member: Node): string {
  const siblings = member.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(member) - 1];
  const ownComma = commaAfter(text, member);
  if (ownComma !== undefined) text = replaceRange(text, ownComma, ownComma + 1, '');
  const spaceAt = text.slice(0, member.offset).trimEnd().length;
  // What shares the member's line must not end up behind a `//` comment on the line above.
  const sharesLine =
    text.slice(spaceAt, member.offset).includes('\n') &&
    !/^[ \t]*\r?\n/.test(text.slice(endOf(member)));
  text = replaceRange(text, sharesLine ? member.offset : spaceAt, endOf(member), '');
  const earlierComma = ownComma === undefined && previous ? commaAfter(text, previous) : undefined;
  return earlierComma === undefined ? text : replaceRange(text, earlierComma, earlierComma + 1, '');
}

function commaAfter(text: string, node: Node): number | undefined {
  const gap = /^(?:\s|\/\/.*\r?\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*,/.exec(text.slice(endOf(node)));
  return gap ? endOf(node) + gap[0].length - 1 : undefined;
}

function format(text: string, value: unknown, indent: string): string {
  const spread = JSON.stringify(value, null, indentUnit(text));
  return withShortListsJoined(spread, indent).replaceAll('\n', lineEndingOf(text) + indent);
}

/** As Prettier would have it: a list of strings that fits stands on one line. */
function withShortListsJoined(json: string, indent: string): string {
  const listOfStrings = /^(.*)\[\n((?:\s*".*",?\n)+)\s*\]/gm;
  return json.replace(listOfStrings, (whole, opening: string, items: string) => {
    const line = `${opening}[${items.trim().replace(/\n\s*/g, ' ')}]`;
    return indent.length + line.length < usualWidth ? line : whole;
  });
}

const usualWidth = 80;

function indentUnit(text: string): string {
  return /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1))?.[0] ?? '';
}

function endOf(node: Node): number {
  return node.offset + node.length;
}

function assertType(node: Node, type: 'object' | 'array', path: JsonPath): void {
  if (node.type !== type)
    throw new Refusal(`${path.length > 0 ? `"${path.join('.')}"` : 'it'} must be an ${type}`);
}
