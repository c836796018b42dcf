import { describe, expect, test } from 'vitest';
import { Draft } from '../../src/history/draft.js';
import { emptyHistory } from '../../src/history/format.js';
import { outline } from '../../src/history/outline.js';
import {
  addRemovals,
  staleIds,
  readRemovals,
  uniteRemovals,
  withoutRemovalLines,
  withRemovals,
} from '../../src/history/removals.js';

const read = (text: string) => outline(Buffer.from(text));

function remove(text: string, ...ids: string[]): string {
  const draft = new Draft(read(text));
  addRemovals(draft, ids);
  return Buffer.concat(draft.chunks()).toString();
}

describe.each(['\n', '\r\n'])('removals in a file with %j', (eol) => {
  const empty = emptyHistory('shop').replaceAll('\n', eol);

  test('stand together above the first section, and change nothing else', () => {
    const text = remove(remove(empty, '0000000a'), '0000000b');
    const lines = ['', '<!-- rrr-removed: 0000000a -->', '<!-- rrr-removed: 0000000b -->', ''];
    expect(text).toContain([...lines, '## 项目认知'].join(eol));
    expect(withoutRemovalLines(text)).toBe(empty);
    expect(remove(empty)).toBe(empty);
  });

  test('a second removal of one id makes the copy that was written anew stale', () => {
    const once = remove(empty, '0000000a');
    const first = readRemovals(read(once));
    const second = readRemovals(read(remove(once, '0000000a')));
    expect(staleIds(new Map(), first).has('0000000a')).toBe(true);
    expect(staleIds(first, first).has('0000000a')).toBe(false);
    expect(staleIds(first, second).has('0000000a')).toBe(true);
  });

  test('are united without being counted twice', () => {
    const ours = read(remove(empty, '0000000a', '0000000b'));
    const theirs = read(remove(empty, '0000000a', '0000000c'));
    const united = uniteRemovals(readRemovals(ours), readRemovals(theirs));
    expect(withRemovals(ours, united).toString()).toBe(
      remove(empty, '0000000a', '0000000b', '0000000c'),
    );
  });
});
