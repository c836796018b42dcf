import { createReadStream } from 'node:fs';
import { parse, printParseErrorCode, visit, type JSONVisitor } from 'jsonc-parser';
import { codeOf, Refusal } from '../errors.js';
import { cut } from '../text/cut.js';

const sizeLimit = 32 * 1024 * 1024;
const causes: Record<string, string> = {
  ENOENT: 'does not exist. Check the path.',
  EISDIR: 'is a folder. Check the path.',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'is not UTF-8. Save it as UTF-8.',
};

/** The JSON in a file, or on standard input for `-`. Comments and trailing commas are allowed. */
export async function readJson(path: string): Promise<unknown> {
  const name = path === '-' ? 'Standard input' : path;
  if (path === '-' && process.stdin.isTTY)
    throw new Refusal('Pipe the JSON into this command, or name a file.');
  const text = await readText(path === '-' ? process.stdin : createReadStream(path), name);
  assertWellFormed(text, name);
  return parse(text, [], { allowTrailingComma: true });
}

async function readText(stream: AsyncIterable<Buffer>, name: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of stream) {
      size += chunk.length;
      if (size > sizeLimit) throw new Refusal(`${name} is larger than the limit of 32 MB.`);
      chunks.push(chunk);
    }
    return new TextDecoder('utf-8', { fatal: true }).decode(Buffer.concat(chunks));
  } catch (error) {
    const code = codeOf(error);
    if (!code) throw error;
    throw new Refusal(`${name} ${causes[code] ?? `cannot be read (${code}). Check the path.`}`);
  }
}

function assertWellFormed(text: string, name: string): void {
  if (!text.trim()) throw new Refusal(`${name} is empty. Give it the JSON.`);
  if (text.trimStart().startsWith('```'))
    throw new Refusal(`${name} is inside a Markdown fence. Remove the \`\`\` lines.`);
  const keys: Set<string>[] = [];
  const visitor: JSONVisitor = {
    onObjectBegin: () => void keys.push(new Set()),
    onObjectEnd: () => void keys.pop(),
    onObjectProperty(key, _offset, _length, line) {
      // A parser would keep the last value and drop the other without a word.
      if (keys.at(-1)?.has(key))
        throw new Refusal(
          `${name} gives "${cut(key, 24)}" twice, again on line ${line + 1}. Keep one.`,
        );
      keys.at(-1)?.add(key);
    },
    onError(error, _offset, _length, line) {
      const cause = printParseErrorCode(error)
        .replace(/\B[A-Z]/g, ' $&')
        .toLowerCase();
      throw new Refusal(`${name} is not valid JSON in UTF-8: ${cause} on line ${line + 1}.`);
    },
  };
  visit(text, visitor, { allowTrailingComma: true });
}
