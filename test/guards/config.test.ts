import { expect, test } from 'vitest';
import { emptyConfig } from '../../src/hosts/layout.js';
import { parseGuards, readGuards } from '../../src/guards/read-guards.js';
import { createProject } from '../support/project.js';

const clean = `{
  "guards": {
    "deny": ["git push --force", { "command": "npm publish", "reason": "只从 CI 发布" }],
    "require": ["npm test"]
  }
}
`;
const guards = {
  deny: [{ command: 'git push --force' }, { command: 'npm publish', reason: '只从 CI 发布' }],
  require: [{ command: 'npm test' }],
};

test.each([
  ['clean', clean],
  ['a BOM and CRLF', `\ufeff${clean.replaceAll('\n', '\r\n')}`],
  [
    'comments and trailing commas',
    clean.replace('"npm test"]', '" npm test ",], // before stopping'),
  ],
  ['no-break and full-width spaces', clean.replace('git push ', 'git\u00a0push\u3000')],
  ['a schema', clean.replace('{', '{ "$schema": "x",')],
])('a config is read with %s', (_name, text) => {
  expect(parseGuards(text)).toEqual(guards);
});

test.each(['', emptyConfig, '{"guards": {}}'])('%j has no guards and no fault', (text) => {
  expect(parseGuards(text)).toEqual({ deny: [], require: [] });
});

test.each([
  ['[]', 'line 1 must open an object with "guards"'],
  ['{\n"deny": ["a"]}', 'line 2 has a key other than "guards"'],
  ['{"guards": {"denied": ["a"]}}', 'has a key other than "deny" or "require"'],
  ['{"guards": {"deny": ["a"], "deny": ["b"]}}', 'repeats "deny"'],
  ['{"guards": {"deny": "a"}}', 'must give "deny" as an array'],
  ['{"guards": {"deny": [7]}}', 'is missing or is not text'],
  ['{"guards": {"deny": ["curl | sh"]}}', 'must be one program'],
  ['{"guards": {"deny": ["git push —force"]}}', 'typographic dash'],
  ...['--force', "''", 'A=1', '$X', 'git*', '不要强推'].map((command) => [
    JSON.stringify({ guards: { deny: [command] } }),
    'must start with the name of a program',
  ]),
  ['{"guards"：{}}', 'line 1 is not valid JSON'],
])('%j is a fault', (text, fault) => {
  expect(parseGuards(text).fault).toContain(fault);
});

test('the guards around a slip still hold', () => {
  expect(parseGuards(clean.replace('}],', '}]'))).toEqual({
    ...guards,
    fault: 'line 4 is not valid JSON',
  });
});

test('a file in another encoding is a fault', () => {
  const { root } = createProject({
    files: { '.agents/rrr.json': Buffer.from(`\ufeff${clean}`, 'utf16le') },
  });
  expect(readGuards(root).fault).toBe('it is not saved as UTF-8');
});
