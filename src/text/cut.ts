const halfCharacterAtEnd = /[\ud800-\udbff]$/;

/** At most `limit` UTF-16 units, ending in `…` when cut, and never half a character. */
export function cut(text: string, limit: number): string {
  if (text.length <= limit) return text;
  return text.slice(0, Math.max(0, limit - 1)).replace(halfCharacterAtEnd, '') + '…';
}

/** The longest start of `text` that fits in `limit` bytes of UTF-8. */
export function firstBytes(text: string, limit: number): string {
  const room = new Uint8Array(Math.max(0, limit));
  const { read } = new TextEncoder().encodeInto(text, room);
  return text.slice(0, read);
}
