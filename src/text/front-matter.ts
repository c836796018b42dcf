// A file may also open with a horizontal rule, so the block has to be empty or to start with a YAML key.
const startsWithKey = String.raw`(?=\s*(?:#.*\n\s*)*["']?[\w-]+["']? *[:：])`;
const block = new RegExp(String.raw`^\n*---[ \t]*\n(${startsWithKey}[^]*?\n|\s*)---[ \t]*(?:\n|$)`);

/** A Markdown text's YAML fields, if it has any, and where the rest starts. The text has LF line ends. */
export function frontMatterOf(markdown: string): { fields: string; bodyStart: number } {
  const [whole = '', fields = ''] = block.exec(markdown) ?? [];
  return { fields, bodyStart: whole.length };
}
