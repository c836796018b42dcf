import { maskSecrets } from '../archive/secrets/find-secrets.js';
import { textOf, outline, type Block } from '../history/outline.js';
import { countLineBreaks } from '../text/lines.js';
import { findPrivateData } from '../maintenance/plan/private-data.js';

export interface Masked {
  text: string;
  /** Never the values. */
  secrets: { line: number; kind: string }[];
}

const blockSize = 1000;

/** Masks a log's secrets before anything is made of it, so that no topic can be cut from the middle of one. */
export async function maskLog(
  text: string,
  onProgress: (done: number, total: number) => void,
): Promise<Masked> {
  const log = outline(Buffer.from(text));
  const blocks = paragraphs(log.view);
  const found = await findPrivateData(log, blocks, (done) => {
    onProgress(done, blocks.length);
  });
  if (found.size === 0) return { text, secrets: [] };
  const secrets = blocks.flatMap((block) =>
    (found.get(block) ?? []).map(({ kind, start }) => ({
      line: block.line + countLineBreaks(textOf(log, block).slice(0, start)),
      kind,
    })),
  );
  return {
    text: blocks.map((block) => maskSecrets(textOf(log, block), found.get(block) ?? [])).join(''),
    secrets,
  };
}

/** Stretches that end where no secret can go on: before a heading, a list item or a bracket. */
function paragraphs(view: string): Block[] {
  const blocks: Block[] = [];
  const boundary = /\n(?=[#[]|[-*] |\d{4}[-/.])/g;
  let start = 0;
  let line = 1;
  while (start < view.length) {
    boundary.lastIndex = start + blockSize;
    const end = boundary.test(view) ? boundary.lastIndex : view.length;
    blocks.push({ start, end, line });
    line += countLineBreaks(view.slice(start, end));
    start = end;
  }
  return blocks;
}
