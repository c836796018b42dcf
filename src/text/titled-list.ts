const mostShown = 20;

/** A title over some lines, of which a long list shows the first. Nothing if there are none. */
export function titledList(title: string, lines: string[]): string[] {
  if (lines.length === 0) return [];
  const share =
    lines.length > mostShown ? ` (${mostShown} of ${lines.length}; --json gives all)` : '';
  return [`${title}${share}:`, ...lines.slice(0, mostShown).map((line) => `  ${line}`)];
}
