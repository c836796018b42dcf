/** At most `limit` UTF-16 units, ending in `…` when cut, and never half a character. */
export function cut(text: string, limit: number): string {
  if (text.length <= limit) return text;
  return text.slice(0, Math.max(0, limit - 1)).replace(/[\ud800-\udbff]$/, '') + '…';
}

/** The longest start of `text` that fits in `limit` bytes of UTF-8. */
export function firstBytes(text: string, limit: number): string {
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(Math.max(0, limit))).read);
}
