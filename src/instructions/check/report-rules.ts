import { findSecrets, maskSecrets } from '../../archive/secrets/find-secrets.js';
import { count } from '../../text/count.js';
import { cut } from '../../text/cut.js';
import { groupBy } from '../../text/group-by.js';
import { normalise } from '../../text/normalise.js';
import { oneLine } from '../../text/one-line.js';
import { statementKey } from '../../text/statements.js';
import type { RuleFinding } from './finding.js';
import type { Rule } from './rules-in.js';

/** Past this many, two files are copies of each other, which is one finding. */
const mostForTwoFiles = 5;

export async function duplicateFindings(repeats: Map<Rule, Rule>): Promise<RuleFinding[]> {
  const byFiles = groupBy(repeats, ([rule, first]) => `${rule.path}\0${first.path}`);
  const findings: RuleFinding[] = [];
  for (const pairs of byFiles.values()) {
    const isCopy = pairs.length > mostForTwoFiles;
    for (const [rule, first] of isCopy ? pairs.slice(0, 1) : pairs) {
      const verb =
        normalise(statementKey(rule.text)) === normalise(statementKey(first.text))
          ? 'repeats'
          : 'nearly repeats';
      const message = isCopy
        ? `repeats ${count(pairs.length, 'rule')} of ${first.path}. Keep them in one file, and import it.`
        : `${verb} ${first.path}:${first.line}: ${await quote(rule)}`;
      findings.push({ kind: 'duplicate', path: rule.path, line: rule.line, message });
    }
  }
  return findings;
}

export async function candidateFinding(rule: Rule): Promise<RuleFinding> {
  return {
    kind: 'candidate',
    path: rule.path,
    line: rule.line,
    message: `is not in the history: ${await quote(rule)}`,
  };
}

async function quote({ text }: Rule): Promise<string> {
  const start = text.slice(0, 2000);
  return cut(oneLine(maskSecrets(start, await findSecrets(start))), 160);
}
