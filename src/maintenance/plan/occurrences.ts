export interface Range {
  start: number;
  end: number;
}

/** Returns a search for any of `values`, longest first. Unlike one large pattern, it does not slow as they multiply. */
export function occurrences(values: string[]): (text: string) => Range[] {
  const wanted = new Set(values.filter(Boolean));
  const lengthsByInitial = new Map<number, number[]>();
  for (const value of [...wanted].sort((a, b) => b.length - a.length)) {
    const lengths = lengthsByInitial.get(value.charCodeAt(0)) ?? [];
    if (lengths.at(-1) !== value.length)
      lengthsByInitial.set(value.charCodeAt(0), [...lengths, value.length]);
  }
  return (text) => {
    const found: Range[] = [];
    for (let start = 0; wanted.size > 0 && start < text.length; start++) {
      const lengths = lengthsByInitial.get(text.charCodeAt(start));
      const length = lengths?.find((candidate) => wanted.has(text.slice(start, start + candidate)));
      if (!length) continue;
      const end = Math.min(start + length, text.length);
      found.push({ start, end });
      start = end - 1;
    }
    return found;
  };
}
