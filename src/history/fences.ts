/** A line that opens a fence, and its run of backticks or tildes. */
const fenceLine = /^ {0,3}(?:(`{3,})[^`\n]*|(~{3,})[^\n]*)$/;
/** Each fence line at the margin, as its run of marks and its info string. */
const marginFences = /^ ?(`{3,}|~{3,})([^`\n]*)$/gm;
const datedHeading = /^### ?\d{4}\D/m;

/**
 * Where the fence that opens at `start` ends, or -1 if none opens there or nobody closed it. Markdown lets an open
 * fence run on, which would hide every later record. `recordStart` finds the first line of one.
 */
export function fenceEnd(text: string, start: number, recordStart = datedHeading): number {
  const openerEnd = lineEnd(text, start);
  const opener = fenceLine.exec(text.slice(start, openerEnd));
  const marker = opener?.[1] ?? opener?.[2];
  if (!marker) return -1;

  const laterFences = new RegExp(`\\n {0,3}${marker}+([^\\n]*)`, 'g');
  const rest = text.slice(openerEnd);
  for (const fence of rest.matchAll(laterFences)) {
    const hasInfo = Boolean(fence[1]?.trim());
    const end = openerEnd + fence.index + fence[0].length;
    if (recordStart.test(rest.slice(0, fence.index))) {
      // The fence would hide a record, so this line may rather open that record's own code block.
      const opensAnother = hasInfo || opensAFence(text.slice(end), recordStart);
      return opensAnother ? -1 : end;
    }
    if (!hasInfo) return end;
  }
  return -1;
}

/**
 * Whether the bare fence line just before `rest` opens a code block. It does if the next fence line
 * is bare and in the same record, and the fence lines of `rest` do not pair up among themselves.
 */
function opensAFence(rest: string, recordStart: RegExp): boolean {
  let open: string | undefined;
  let isFirst = true;
  for (const fence of rest.matchAll(marginFences)) {
    const [, marker = '', info = ''] = fence;
    const hasInfo = info.trim() !== '';
    if (isFirst && (hasInfo || recordStart.test(rest.slice(0, fence.index)))) return false;
    isFirst = false;
    if (!open) open = marker;
    else if (marker.startsWith(open) && hasInfo) return true;
    else if (marker.startsWith(open)) open = undefined;
  }
  return open !== undefined;
}

/** Where the HTML comment that opens at `start` ends, or -1 if nobody closed it. */
export function commentEnd(text: string, start: number): number {
  const close = text.indexOf('-->', start);
  if (close < 0 || text.slice(start + 4, close).includes('\n<!--')) return -1;
  const end = lineEnd(text, close);
  // An arrow in the middle of some later record closes nothing.
  return text.slice(close + 3, end).trim() ? -1 : end;
}

export function lineEnd(text: string, offset: number): number {
  const end = text.indexOf('\n', offset);
  return end < 0 ? text.length : end;
}
