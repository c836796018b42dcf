const fenceLine = /^ {0,3}(?:(`{3,})([^`\n]*)|(~{3,})([^\n]*))$/;
const datedHeading = /^### ?\d{4}\D/m;

/**
 * Where the fence that opens at `start` ends, or -1 if none opens there or nobody closed it. Markdown lets an open
 * fence run on, which would hide every later record.
 */
export function fenceEnd(text: string, start: number): number {
  const openerEnd = lineEnd(text, start);
  const opener = fenceLine.exec(text.slice(start, openerEnd));
  const marker = opener?.[1] ?? opener?.[3];
  if (!marker) return -1;

  const laterFences = new RegExp(`\\n {0,3}${marker}+([^\\n]*)`, 'g');
  laterFences.lastIndex = openerEnd;
  for (let fence; (fence = laterFences.exec(text));) {
    const hasInfo = Boolean(fence[1]?.trim());
    const end = laterFences.lastIndex;
    if (!datedHeading.test(text.slice(openerEnd, fence.index))) {
      if (!hasInfo) return end;
    } else {
      // The fence would hide a record, so this line may belong to that record's own code block.
      return hasInfo || opensAFence(text, end, laterFences) ? -1 : end;
    }
  }
  return -1;
}

/** Whether the bare fence line that ends at `end` pairs off with a later one before the next record. */
function opensAFence(text: string, end: number, fences: RegExp): boolean {
  const rest = text.slice(end);
  const nextRecord = rest.search(datedHeading);
  const later = [...rest.slice(0, nextRecord < 0 ? undefined : nextRecord).matchAll(new RegExp(fences))];
  const last = later.at(-1);
  if (!last || later.length % 2 === 0 || later[0]?.[1]?.trim()) return false;
  // A fence line straight above a heading opens another quoted example.
  return nextRecord < 0 || last.index + last[0].length + 1 !== nextRecord;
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
