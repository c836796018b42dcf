import { expect, test } from 'vitest';
import { simplify } from '../../src/text/simplify.js';

test('turns traditional characters into simplified ones and leaves the rest', () => {
  expect(simplify('資料庫連線 timeout 🎉 設為 30 秒，裡面')).toBe(
    '资料库连线 timeout 🎉 设为 30 秒，里面',
  );
  expect(simplify('已经是简体')).toBe('已经是简体');
  expect(simplify('plain ASCII')).toBe('plain ASCII');
});

test('keeps every offset, also for characters whose simplified form takes two units', () => {
  const everyCharacter = Array.from({ length: 0x6c00 }, (_, index) =>
    String.fromCharCode(0x3400 + index),
  ).join('');
  const simplified = simplify(everyCharacter);
  expect(simplified).toHaveLength(everyCharacter.length);
  expect(simplified).toMatch(/^[\u3400-\u9fff]+$/);
});
