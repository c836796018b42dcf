import { lintSource } from '@secretlint/core';
import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import { secretMask } from '../../history/format.js';
import { knownKeys } from './known-keys.js';
import { labelledValues } from './labelled-values.js';
import { passwordSyntax } from './password-syntax.js';
import { personalNumbers } from './personal-numbers.js';
import { disjoint, secretsByRules, type Secret } from './secret.js';

const ownRules = [...knownKeys, ...passwordSyntax, ...personalNumbers];

// The comment filter is left out: with it, a text could switch its own check off.
const presetRules = rules
  .filter(({ meta }) => !meta.id.endsWith('filter-comments'))
  .map((rule) => ({ id: rule.meta.id, rule }));

/** The secrets and private data in a text, in order and not overlapping. */
export async function findSecrets(text: string): Promise<Secret[]> {
  // An input method may have widened them. Chinese punctuation stays, as it ends a value.
  const narrow = text.replace(/[＃-＆＊＋－-９＠-Ｚ＿ａ-ｚ]/g, (wide) => wide.normalize('NFKC'));
  const found = [
    ...secretsByRules(narrow, ownRules),
    ...labelledValues(narrow),
    ...(await presetFindings(narrow)),
  ];
  return disjoint(found);
}

/** The text with a mask in place of each secret. One call for a long text is quicker than many for its lines. */
export async function withoutSecrets(text: string): Promise<string> {
  return maskSecrets(text, await findSecrets(text));
}

export function maskSecrets(text: string, secrets: Secret[]): string {
  const kept = secrets.map(({ start }, index) => text.slice(secrets[index - 1]?.end ?? 0, start));
  return [...kept, text.slice(secrets.at(-1)?.end ?? 0)].join(secretMask);
}

async function presetFindings(text: string): Promise<Secret[]> {
  // The preset takes a Chinese character for part of the word that it touches.
  const content = text.replace(/[^\t\n -~]/g, ' ');
  const { messages } = await lintSource({
    source: { content, filePath: 'text.txt', ext: '.txt', contentType: 'text' },
    options: { config: { rules: presetRules }, noPhysicFilePath: true },
  });
  return (
    messages
      // Its URL rules cannot tell a password from `$PASSWORD`; ours can.
      .filter(({ ruleId }) => !/basicauth|connection-string/.test(ruleId))
      .map(({ ruleId, range: [start, end] }) => ({
        kind: `a credential (${ruleId.replace(/.*rule-/, '')})`,
        start,
        end,
      }))
  );
}
