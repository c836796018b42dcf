import { expect, test } from 'vitest';
import { mayHaveMeant, slipBetween } from '../../src/text/slip-between.js';
import { nearest } from '../../src/text/words/nearest.js';
import { coverage, similarity, wordSet } from '../../src/text/words/word-set.js';

test.each([
  ['recrd', 'dropped'],
  ['recor', 'dropped'],
  ['reccord', 'doubled'],
  ['recxord', 'extra'],
  ['recrod', 'swapped'],
  ['recird', 'wrong'],
  ['record', undefined],
  ['rcerod', undefined],
])('%s for "record" is the slip %s', (typed, slip) => {
  expect(slipBetween(typed, 'record')).toBe(slip);
});

test('an unfinished word may be meant, and a different one is not', () => {
  expect(mayHaveMeant('know', 'knowledge')).toBe(true);
  expect(mayHaveMeant('search', 'record')).toBe(false);
});

test('a word set holds stems, pairs and characters that stand alone', () => {
  expect(wordSet('回调重复')).toHaveLength(3);
  expect(wordSet('用 pnpm 装')).toHaveLength(3);
  expect(similarity(wordSet('Retries the 回調'), wordSet('回调 ｒｅｔｒｙ'))).toBe(1);
  expect(coverage(wordSet('redis lock'), wordSet('redis queue worker'))).toBe(0.5);
});

test('each item is paired with the most similar one before it that is allowed', () => {
  const items = ['redis lock timeout', 'redis queue', 'css grid', 'redis lock timeout again'];
  expect(nearest(items, wordSet).at(-1)).toMatchObject({ earlier: items[0], later: items[3] });
  const allowed = nearest(items, wordSet, (earlier) => earlier !== items[0]);
  expect(allowed).toMatchObject([{ earlier: items[1], later: items[3] }]);
});
