import { expect, test } from 'vitest';
import { shellCommands } from '../../src/shell/commands.js';
import { looksFailed } from '../../src/shell/looks-failed.js';
import { workOf } from '../../src/shell/work.js';

const work = (line: string) => shellCommands(line, '.').map(workOf).find(Boolean);

test.each([
  'npm t',
  'node .agents/skills/rrr-context-history/scripts/rrr.cjs guard run',
  'npm run test:unit -- --watch=false',
  'pnpm --filter web test',
  'pnpm vitest run',
  'CI=1 npx vitest run 2>&1 | tail',
  'npx playwright test',
  'node --test',
  'python3 -m pytest -q',
  'uv run pytest',
  'uv run python -m unittest',
  'python manage.py test',
  'python tests/test_pay.py',
  'bundle exec rspec',
  'go test ./...',
  'cargo nextest run',
  './gradlew :app:testDebugUnitTest',
  'mvn -q clean verify',
  'make -C api check',
  'bash scripts/run_tests.sh',
  './test.sh',
  'mise run test',
  'mise exec node@20 -- npx vitest',
  'pixi run test',
  'dotenv -e .env.ci -- jest',
])('%s tests', (line) => expect(work(line)).toBe('test'));

test.each(['npm run build', 'npx tsc -p .', 'make -j4', 'cargo build --release', './build.sh'])(
  '%s builds',
  (line) => expect(work(line)).toBe('build'),
);

test('git commits from any folder', () =>
  expect(work('git -C api commit -m "fix"')).toBe('commit'));

test.each([
  'cat src/a.test.ts',
  'rg test',
  'test -f a',
  'npm install jest',
  'npm run dev',
  'npx prettier --write test',
  'npx eslint src/a.test.ts',
  'python latest.py',
  'pytest --version',
  'git log --grep commit',
  'git checkout test',
  'echo "npm test"',
  'source .env.test',
  'node -e "/a/.test(b)"',
  'mise use jest',
])('%s does none of these', (line) => expect(work(line)).toBeUndefined());

test.each([
  ['=== 2 failed, 8 passed in 0.3s ===', true],
  ['--- FAIL: TestPay (0.00s)', true],
  ['# pass 3\n# fail 1', true],
  ['Tests run: 4, Failures: 1, Errors: 0', true],
  ['test result: ok. 8 passed; 0 failed', false],
  ['# pass 3\n# fail 0', false],
  ['✓ retries a failed payment', false],
])('output %j has failed: %s', (output, failed) => {
  expect([looksFailed(output), looksFailed({ stdout: output, interrupted: false })]).toEqual([
    failed,
    failed,
  ]);
});
