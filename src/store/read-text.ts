import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { codeOf, messageOf, Refusal } from '../errors.js';

/** The start of a text file, with LF line ends and no BOM, and the whole file's size. */
export function readText(path: string, byteLimit: number): { text: string; bytes: number } {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Refusal('is not a regular file');
  const buffer = Buffer.allocUnsafe(Math.min(stats.size, byteLimit));
  const descriptor = openSync(path, 'r');
  try {
    const start = buffer.subarray(0, readSync(descriptor, buffer));
    // As a stream, the decoder holds back a character that the limit cut in two.
    const text = new TextDecoder('utf-8', { fatal: true }).decode(start, {
      stream: stats.size > byteLimit,
    });
    if (text.includes('\0')) throw new Refusal(notText);
    return { text: text.replace(/\r\n?/g, '\n'), bytes: stats.size };
  } finally {
    closeSync(descriptor);
  }
}

const notText = 'is not UTF-8 text. Save it as UTF-8';

/** What went wrong in reading a file, as the rest of a sentence that starts with its name. */
export function whyUnreadable(error: unknown): string {
  const code = codeOf(error);
  if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA') return notText;
  return code ? `cannot be read (${code})` : messageOf(error);
}
