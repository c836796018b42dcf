export interface Secret {
  /** Such as `a JWT`. Never the value. */
  kind: string;
  start: number;
  end: number;
}

/** A secret that its own form, or the syntax around it, gives away. It is the group `value`, or else the whole match. */
export interface SecretRule {
  kind: string;
  /** Has the flags `d` and `g`. */
  pattern: RegExp;
  /** Tells a real value from a mention. `before` and `after` are the text around the match. */
  confirm?: (value: string, before: string, after: string, match: string) => boolean;
}

const contextLength = 40;

export function* secretsByRules(text: string, rules: SecretRule[]): Generator<Secret> {
  for (const { kind, pattern, confirm } of rules) {
    for (const match of text.matchAll(pattern)) {
      const matchEnd = match.index + match[0].length;
      const [start, end] = match.indices?.groups?.value ?? [match.index, matchEnd];
      const before = text.slice(Math.max(0, match.index - contextLength), match.index);
      const after = text.slice(matchEnd, matchEnd + contextLength);
      if (confirm?.(text.slice(start, end), before, after, match[0]) ?? true)
        yield { kind, start, end };
    }
  }
}

/** In order, with overlapping stretches joined. */
export function disjoint(secrets: Secret[]): Secret[] {
  const joined: Secret[] = [];
  for (const secret of secrets.toSorted((a, b) => a.start - b.start)) {
    const previous = joined.at(-1);
    if (previous && secret.start < previous.end) previous.end = Math.max(previous.end, secret.end);
    else joined.push({ ...secret });
  }
  return joined;
}
