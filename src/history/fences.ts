const fenceLine = /^ {0,3}(?:(`{3,})[^`\n]*|(~{3,})[^\n]*)$/;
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
  laterFences.lastIndex = openerEnd;
  for (let fence; (fence = laterFences.exec(text));) {
    const hasInfo = Boolean(fence[1]?.trim());
    const end = laterFences.lastIndex;
    // If the fence would hide a record, this line may start that record's own code block.
    if (recordStart.test(text.slice(openerEnd, fence.index)))
      return hasInfo || opensAFence(text.slice(end), recordStart) ? -1 : end;
    if (!hasInfo) return end;
  }
  return -1;
}

/** Whether a bare fence line has a partner in its own record, and the fences in `rest` do not pair up without it. */
function opensAFence(rest: string, recordStart: RegExp): boolean {
  let open: string | undefined;
  let isFirst = true;
  for (const { 1: marker = '', 2: info = '', index } of rest.matchAll(
    /^ ?(`{3,}|~{3,})([^`\n]*)$/gm,
  )) {
    if (isFirst && (info.trim() || recordStart.test(rest.slice(0, index)))) return false;
    isFirst = false;
    if (!open) open = marker;
    else if (marker.startsWith(open) && info.trim()) return true;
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
