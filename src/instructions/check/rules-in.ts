import { entries, flatten } from '../../history/entries.js';
import { agentsBlockMarks } from '../../hosts/settings/agents-block.js';
import { countLineBreaks } from '../../text/lines.js';
import { wordSet, type WordSet } from '../../text/words/word-set.js';
import { withoutImportLines } from '../bridge/rival-files.js';
import { frontMatterOf } from '../../text/front-matter.js';
import type { LayerFile } from './finding.js';

/** A list item or a paragraph, of any layer. */
export interface Rule extends Pick<LayerFile, 'path' | 'folder'> {
  line: number;
  text: string;
  words: WordSet;
}

/** A line that ends in a colon, bold or not, only leads in to what follows. */
const endsWithoutColon = /[^:：*]\**$/;

export function rulesIn({ path, folder, text }: LayerFile): Rule[] {
  const { bodyStart } = frontMatterOf(text);
  const [ownStart = -1, ownEnd = -1] = agentsBlockMarks.map((mark) => text.indexOf(mark));
  const rules: Rule[] = [];
  let line = 1;
  let counted = 0;
  for (const { kind, start, contentStart, end } of entries(text)) {
    line += countLineBreaks(text.slice(counted, start));
    counted = start;
    const isOwn = ownStart >= 0 && start > ownStart && start < ownEnd;
    if (start < bodyStart || isOwn || kind === 'heading' || kind === 'fence') continue;
    const rule = flatten(withoutImportLines(text.slice(contentStart, end)), '; ');
    if (endsWithoutColon.test(rule.slice(-9))) {
      rules.push({ path, folder, line, text: rule, words: wordSet(rule) });
    }
  }
  return rules;
}
