import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withoutSecrets } from '../../src/archive/secrets/find-secrets.js';

/** The random parts are made here, so that no scanner takes the fixture for a leak. */
function filled(line: string) {
  const digest = createHash('sha256').update(line).digest();
  const hex = digest.toString('hex').slice(0, 32);
  return line
    .replaceAll('{hex}', hex)
    .replaceAll('{b64}', digest.toString('base64').slice(0, 40))
    .replaceAll('{rand}', digest.toString('base64').replace(/\W/g, '').slice(0, 24))
    .replaceAll('{uuid}', hex.replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-'));
}

const lines = readFileSync('test/archive/fixtures/secrets.txt', 'utf8')
  .split('\n')
  .filter((line) => line && !line.startsWith('# '));

test.each(lines)('%s', async (line) => {
  const marked = filled(line);
  expect(await withoutSecrets(marked.replace(/[«»]/g, ''))).toBe(
    marked.replace(/«.*?»/g, '〔已脱敏〕'),
  );
});

test('a megabyte of labels and near misses is read in one pass', async () => {
  const text = 'password token key 密码 admin/ mysql a:b '.repeat(25_000);
  expect(await withoutSecrets(text)).toBe(text);
});
