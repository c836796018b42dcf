export interface Phrases {
  /** The phrases that a text holds, as it has them. */
  within(text: string): string[];
  /** The text with a space in place of each. */
  strip(text: string): string;
}

/**
 * Chinese phrases, of which the first listed wins, and English words with their regular endings. A pattern is made of
 * only those that a text holds: compiling one for the whole list would cost a new process a millisecond.
 */
export function phrases(chinese: string, english = ''): Phrases {
  const patternFor = (text: string): RegExp | undefined => {
    const lower = text.toLowerCase();
    const present = (list: string): string =>
      list
        .replaceAll('\n', ' ')
        .split(' ')
        .filter((phrase) => phrase && lower.includes(phrase))
        .join('|');
    const words = present(english);
    const source = [present(chinese), words && `\\b(?:${words})(?:e?s|e?d|ing)?\\b`]
      .filter(Boolean)
      .join('|');
    return source ? new RegExp(source, 'gi') : undefined;
  };
  return {
    within(text) {
      const pattern = patternFor(text);
      return (pattern && text.match(pattern)) ?? [];
    },
    strip(text) {
      const pattern = patternFor(text);
      return pattern ? text.replace(pattern, ' ') : text;
    },
  };
}
