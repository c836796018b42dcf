import { closeSync, openSync, readSync, fstatSync } from 'node:fs';
import { Decompress } from 'fzstd';

const lineFeed = 0x0a;
const firstChunkBytes = 32 * 1024;
const chunkBytes = 256 * 1024;
/** Small, because each is unpacked whole and may grow a thousandfold. */
const packedChunkBytes = 16 * 1024;
/** A longer line is a tool's output or a picture, and holding it would take several times its size. */
const longestLineBytes = 16 * 1024 * 1024;

/** Which of a file to read. */
export interface Stretch {
  endByte?: number;
  /** Of a plain file, read only the start and this much of the end. */
  tailBytes?: number;
}

/** A file's lines, in little memory. Each is valid only until the next is asked for. */
export function* readLines(
  path: string,
  { endByte = Infinity, tailBytes }: Stretch = {},
): Generator<Buffer> {
  const chunks = path.endsWith('.zst')
    ? unpack(readChunks(path, packedChunkBytes))
    : readChunks(path, chunkBytes, tailBytes);
  let begun: Buffer[] = [];
  let begunBytes = 0;
  let bytesLeft = endByte;

  for (const whole of chunks) {
    const chunk = whole.subarray(0, Math.min(bytesLeft, whole.length));
    let start = 0;
    for (let end = chunk.indexOf(lineFeed); end >= 0; end = chunk.indexOf(lineFeed, start)) {
      const rest = chunk.subarray(start, end);
      if (begunBytes === 0) yield rest;
      else if (begunBytes <= longestLineBytes) yield Buffer.concat([...begun, rest]);
      begun = [];
      begunBytes = 0;
      start = end + 1;
    }
    begunBytes += chunk.length - start;
    if (begunBytes > longestLineBytes) begun = [];
    else if (begunBytes > 0) begun.push(Buffer.from(chunk.subarray(start)));
    bytesLeft -= chunk.length;
    if (bytesLeft <= 0) break;
  }
  if (begun.length > 0) yield Buffer.concat(begun);
}

/** The first chunk is small, since of most files only the first line is wanted. */
function* readChunks(path: string, mostBytes: number, tailBytes = Infinity): Generator<Buffer> {
  const file = openSync(path, 'r');
  try {
    let buffer = Buffer.allocUnsafe(Math.min(firstChunkBytes, mostBytes));
    const tailStart = tailBytes === Infinity ? 0 : fstatSync(file).size - tailBytes;
    let position = 0;
    for (
      let length = readSync(file, buffer, { position });
      length > 0;
      length = readSync(file, buffer, { position })
    ) {
      yield buffer.subarray(0, length);
      position += length;
      // The line that spans the jump is no valid JSON, and is skipped like any such line.
      if (position >= chunkBytes) position = Math.max(position, tailStart);
      if (buffer.length < mostBytes) buffer = Buffer.allocUnsafe(mostBytes);
    }
  } finally {
    closeSync(file);
  }
}

function* unpack(chunks: Iterable<Buffer>): Generator<Buffer> {
  const unpacked: Buffer[] = [];
  const stream = new Decompress((bytes) => unpacked.push(Buffer.from(bytes)));
  for (const chunk of chunks) {
    // The stream keeps what it has not used yet, and the chunk is about to be overwritten.
    stream.push(Uint8Array.from(chunk));
    yield* unpacked.splice(0);
  }
}
