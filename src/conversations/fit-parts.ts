import { firstBytes } from '../text/cut.js';

/** One titled part of a handoff. */
export interface Part {
  title: string;
  /** Most important first. */
  texts: string[];
  /** The bytes that it gets before a later part gets any. */
  share: number;
  /** `list` puts each text on a line and counts those left out. `quotes` cuts a text that is too long. */
  layout: 'list' | 'quotes';
  /** Shown in the opposite order, which is that of time. */
  isLatestFirst?: boolean;
}

const noteBytes = 24;
const shortestCut = 160;

/** The parts in `room` bytes. The surest needs are met first, and what is left goes to each in turn. */
export function fitParts(parts: Part[], room: number): string[] {
  const needs = new Map(parts.map((part) => [part, Buffer.byteLength(render(part, Infinity)) + 2]));
  const granted = new Map(parts.map((part) => [part, 0]));
  const grant = (part: Part, most: number): void => {
    const more = Math.min(room, most, (needs.get(part) ?? 0) - (granted.get(part) ?? 0));
    granted.set(part, (granted.get(part) ?? 0) + more);
    room -= more;
  };
  for (const part of parts.toSorted((a, b) => b.share - a.share)) grant(part, part.share);
  for (const step of [900, Infinity]) for (const part of parts) grant(part, step);
  return parts.map((part) => render(part, (granted.get(part) ?? 0) - 2)).filter(Boolean);
}

function render({ title, texts, layout, isLatestFirst }: Part, bytes: number): string {
  const heading = `## ${title}`;
  const lines = texts.map((text) =>
    layout === 'list' ? `- ${text}` : text.replace(/\n\s*\n/g, '\n').replace(/^/gm, '> '),
  );
  const joint = layout === 'list' ? '\n' : '\n\n';
  let room = bytes - Buffer.byteLength(heading);
  const fits =
    lines.reduce((sum, line) => sum + Buffer.byteLength(line) + joint.length, 0) <= room + 1;
  const kept: string[] = [];
  room -= fits ? 0 : noteBytes;
  for (const [index, line] of lines.entries()) {
    // One long text must leave room for the few after it.
    const most = fits
      ? Infinity
      : Math.max(room / Math.min(3, lines.length - index), Math.min(room, shortestCut));
    const shown = Buffer.byteLength(line) <= most ? line : cutTo(line, most);
    if (!shown) break;
    kept.push(shown);
    room -= Buffer.byteLength(shown) + joint.length;
  }
  if (kept.length === 0) return '';
  const note = kept.length < lines.length ? [`(${kept.length} of ${lines.length} shown)`] : [];
  return `${heading}\n${[...(isLatestFirst ? kept.reverse() : kept), ...note].join(joint)}`;
}

/** A text that is cut keeps its start. */
function cutTo(text: string, bytes: number): string {
  return bytes < shortestCut / 2
    ? ''
    : `${firstBytes(text, Math.floor(bytes) - Buffer.byteLength('…')).trimEnd()}…`;
}
