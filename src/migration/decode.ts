import { isUtf8 } from 'node:buffer';
import { Refusal } from '../errors.js';

/** Whether the bytes are text in UTF-8. ASCII in UTF-16 is valid UTF-8 too, but starts with a zero. */
export function isUtf8Text(bytes: Buffer): boolean {
  return isUtf8(bytes) && !bytes.subarray(0, 2).includes(0);
}

/** A file's text with LF endings. `encoding` is for files that are not UTF-8, so giving it twice does no harm. */
export function decode(bytes: Buffer, name: string, encoding: string | undefined): string {
  const text = isUtf8Text(bytes) ? bytes.toString() : convert(bytes, name, encoding);
  return text.replace(/^\ufeff+/, '').replace(/\r+\n?/g, '\n');
}

export function assertEncoding(encoding: string): void {
  try {
    new TextDecoder(encoding);
  } catch {
    throw new Refusal(
      'There is no such encoding. Give one such as gbk, gb18030, big5, utf-16le or windows-1252.',
    );
  }
}

function convert(bytes: Buffer, name: string, encoding: string | undefined): string {
  const marked = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
  if (!encoding) {
    throw new Refusal(
      `${name} is not UTF-8 text. Give the encoding that it was saved in, such as \`rrr migrate --encoding ${marked ?? 'gbk'}\`.`,
    );
  }
  const named = new TextDecoder(encoding).encoding;
  // Naming UTF-8 for a file that is not quite that accepts � for its damaged bytes.
  const decoder = new TextDecoder(marked ?? (named === 'gbk' ? 'gb18030' : named), {
    fatal: named !== 'utf-8',
  });
  const wrong = new Refusal(
    `${name} is not ${named} text, so nothing was changed. Give the encoding that it was saved in.`,
  );
  let text: string;
  try {
    text = decoder.decode(bytes);
  } catch {
    throw wrong;
  }
  // Nearly any bytes decode as UTF-16, and UTF-16 as nearly anything.
  const damaged = named === 'utf-8' ? text.replace(/[^\ufffd]/g, '').length : 0;
  const isGarbled =
    (bytes.includes(10) && !text.includes('\n')) || text.slice(0, 200).split('\0').length > 2;
  if (isGarbled || damaged * 10 > text.replace(/[\s!-~]/g, '').length + 30) throw wrong;
  return text;
}
