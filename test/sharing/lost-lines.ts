const underline = /^(?:={3,}|-{4,})$/;

/**
 * The lines of a log that a history lacks, counting repeats. Any line may change its indent or gain a backslash, and a
 * heading may change its level and the punctuation between its parts.
 */
export function lostLines(log: string, history: string) {
  const bare = (line: string) => line.trim().replace(/^\\+/, '');
  const spelled = (line: string) => line.replace(/[\s|｜:：–—#*-]+/g, '');
  const lines = history.split('\n').map(bare);
  const titles = lines.filter((line) => /^#|原标题/.test(line)).map(spelled);
  const kept = new Map<string, number>();
  for (const line of lines) kept.set(line, (kept.get(line) ?? 0) + 1);

  return log
    .split('\n')
    .map(bare)
    .filter((line, index, all) => {
      if (!line || underline.test(line)) return false;
      const copies = kept.get(line) ?? 0;
      kept.set(line, copies - 1);
      const isHeading = line.startsWith('#') || underline.test(all[index + 1] ?? '');
      return copies < 1 && !(isHeading && titles.some((title) => title.includes(spelled(line))));
    });
}
