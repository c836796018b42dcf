/** A sentence that suggests the name sharing most letter pairs with a mistyped one, or nothing if none comes close. */
export function didYouMean(typed: string, names: string[]): string {
  const pairs = (word: string): string[] =>
    Array.from(`${word}$`, (letter, index) => (word[index - 1] ?? '^') + letter);
  const typedPairs = pairs(typed.slice(0, 40));
  const scored = names.map((name) => ({
    name,
    score:
      pairs(name).filter((pair) => typedPairs.includes(pair)).length /
      Math.max(name.length + 1, typedPairs.length),
  }));
  const [best] = scored.filter(({ score }) => score >= 0.4).sort((a, b) => b.score - a.score);
  return best ? ` Did you mean ${best.name}?` : '';
}
