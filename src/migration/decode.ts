import { isUtf8 } from 'node:buffer';
import { attempt, Refusal } from '../errors.js';

const byteOrderMarks: Partial<Record<string, string>> = { fffe: 'utf-16le', feff: 'utf-16be' };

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
  if (attempt(() => new TextDecoder(encoding))) return;
  throw new Refusal(
    'There is no such encoding. Give one such as gbk, gb18030, big5, utf-16le or windows-1252.',
  );
}

function convert(bytes: Buffer, name: string, encoding: string | undefined): string {
  const marked = byteOrderMarks[bytes.toString('hex', 0, 2)];
  if (!encoding) {
    throw new Refusal(
      `${name} is not UTF-8 text. Give the encoding that it was saved in, such as \`rrr migrate --encoding ${marked ?? 'gbk'}\`.`,
    );
  }
  const named = new TextDecoder(encoding).encoding;
  // What people call GBK often holds characters that only its successor has.
  const widened = named === 'gbk' ? 'gb18030' : named;
  // Naming UTF-8 for a file that is not quite that accepts � for its damaged bytes.
  const isLenient = named === 'utf-8';
  const decoder = new TextDecoder(marked ?? widened, { fatal: !isLenient });
  const text = attempt(() => decoder.decode(bytes));
  if (text === undefined || isGarbled(bytes, text) || (isLenient && isMostlyDamaged(text))) {
    throw new Refusal(
      `${name} is not ${named} text, so nothing was changed. Give the encoding that it was saved in.`,
    );
  }
  return text;
}

/** Nearly any bytes decode as UTF-16, and UTF-16 as nearly anything. */
function isGarbled(bytes: Buffer, text: string): boolean {
  const lostItsLines = bytes.includes('\n') && !text.includes('\n');
  const zeros = text.slice(0, 200).split('\0').length - 1;
  return lostItsLines || zeros > 1;
}

/** More than a few of its characters beyond ASCII, and more than one in ten, are �. */
function isMostlyDamaged(text: string): boolean {
  const damaged = text.split('\ufffd').length - 1;
  const beyondAscii = text.replace(/[\s!-~]/g, '').length;
  return damaged > beyondAscii / 10 + 3;
}
