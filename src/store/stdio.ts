import { writeSync } from 'node:fs';
import { codeOf, passOver } from '../errors.js';

/** Writes to standard output (1) or error (2). Setting up `process.stdout` would cost a tenth of Node's start. */
export function writeOut(descriptor: 1 | 2, text: string): void {
  const stream = (): NodeJS.WriteStream => (descriptor === 1 ? process.stdout : process.stderr);
  // A Windows console needs the stream, which converts UTF-8 for it.
  if (process.platform === 'win32') return void stream().write(text);
  let bytes = Buffer.from(text);
  try {
    while (bytes.length > 0) bytes = bytes.subarray(writeSync(descriptor, bytes));
  } catch (error) {
    if (codeOf(error) === 'EAGAIN') stream().on('error', passOver).write(bytes);
    else if (codeOf(error) !== 'EPIPE') throw error;
  }
}
