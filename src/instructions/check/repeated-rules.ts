import { isInside } from '../../store/real-path.js';
import { similarity } from '../../text/similarity.js';
import type { Rule } from './rules-in.js';

const alike = 0.8;
/** Shorter lines, such as `npm test`, repeat by chance. */
const fewestFeatures = 3;

/** Each rule that an earlier one, in another file, says the same or nearly so, with that one. */
export function repeatedRules(rules: Rule[]): Map<Rule, Rule> {
  const counts = new Map<string, number>();
  for (const feature of rules.flatMap(({ features }) => [...features]))
    counts.set(feature, (counts.get(feature) ?? 0) + 1);
  const byRarity = (a: string, b: string): number =>
    (counts.get(a) ?? 0) - (counts.get(b) ?? 0) || (a < b ? -1 : 1);

  const holders = new Map<string, Rule[]>();
  const repeats = new Map<Rule, Rule>();
  for (const rule of rules.filter(({ features }) => features.size >= fewestFeatures)) {
    // Two rules this alike share one of the rarest third of their features, so only those are looked up.
    const rare = [...rule.features].sort(byRarity).slice(0, Math.floor(rule.features.size / 3) + 1);
    const first = rare
      .flatMap((feature) => holders.get(feature)?.slice(0, 50) ?? [])
      .find(
        (other) => similarity(other.features, rule.features) >= alike && applyTogether(other, rule),
      );
    if (first) repeats.set(rule, first);
    else
      for (const feature of rare)
        (holders.get(feature) ?? holders.set(feature, []).get(feature))?.push(rule);
  }
  return repeats;
}

/** Two packages side by side may well say the same. */
function applyTogether(a: Rule, b: Rule): boolean {
  return (
    a.path !== b.path &&
    (!a.folder || !b.folder || isInside(a.folder, b.folder) || isInside(b.folder, a.folder))
  );
}
