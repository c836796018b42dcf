import { existsSync } from 'node:fs';
import { appendParagraph, readBlock, withBlock, type Marks } from '../../text/marked-block.js';
import { readToml } from '../settings/edit-server.js';

const marks: Marks = [
  '# rrr-context-history: start. Projects have these skills too.',
  '# rrr-context-history: end',
];

const ownTable =
  /^\[\[skills\.config\]\]\npath = .*\/(?:rrr-context-history|session-log)\/SKILL\.md"\nenabled = false$/gm;

/**
 * Of two skills with one name, Codex attaches neither, and only the user's settings can switch one
 * off. This adds a project's copies to the list of those, or without any removes the list.
 */
export function withSkillsOff(text: string, skillFiles: string[] | undefined): string {
  const tables = readBlock(text, marks).join('\n').match(ownTable) ?? [];
  const listed = tables.map((table) => JSON.parse(/".*"/.exec(table)?.[0] ?? '') as string);
  const paths = skillFiles
    ? new Set([...listed.filter((path) => existsSync(path)), ...skillFiles])
    : [];
  if (skillFiles?.every((path) => listed.includes(path))) return text;
  // Codex appends its own tables before a closing comment, so they can land inside the block.
  const inside = readBlock(text, marks).join('\n').replace(ownTable, '').trim();
  const emptied = withBlock(text, marks, []);
  const edited = withBlock(
    inside ? appendParagraph(emptied, inside) : emptied,
    marks,
    [...paths].flatMap((path) => [
      '[[skills.config]]',
      `path = ${JSON.stringify(path)}`,
      'enabled = false',
    ]),
  );
  // This refuses if the user's own list is written in a way that cannot be added to.
  readToml(edited);
  return edited;
}
