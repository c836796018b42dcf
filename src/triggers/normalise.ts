import { simplify } from '../text/simplify.js';
import { respellChinese } from './chinese/respell.js';
import { respellEnglish } from './english/respell.js';
import { HAN } from './clauses.js';

/** Paths, file names and identifiers, whose parts are not words of the request. */
const CODE_NAME = /[\w.-]*(?:[a-z][/\\_]|::|\w\.(?=[a-z]{1,4}\b|\w+\())[\w./\\-]*\w/g;

/**
 * The form that cues are written against: lower case, simplified characters, no apostrophes or hyphens, usual
 * spellings, `_` for a name from the code, and only `.,:?` as punctuation, with no spaces around it.
 */
export function normalise(typed: string): string {
  const text = nameHistoryFile(simplify(typed.normalize('NFKC').toLowerCase()))
    .replace(CODE_NAME, '_')
    .replace(/['’]|(?<=\d)[.:](?=\d)/g, '')
    .replace(/[。!;\n…~]/g, '.')
    .replace(/[、—()]| -+ |[\u2600-\u27bf\ud800-\udfff]+/g, ',')
    .replace(/[^\w.,:?%\u3400-\u9fff]+/g, ' ')
    .replace(/ ?([.,:?]) ?/g, '$1')
    .trim();
  return HAN.test(text) ? respellChinese(respellEnglish(text)) : respellEnglish(text);
}

/** The file's name is Chinese in any prompt, so it becomes words in the language of the rest. */
function nameHistoryFile(text: string): string {
  if (!text.includes('对话历史.md')) return text;
  const around = text.split(/(?:\.(?:codex|claude)[/\\])?对话历史\.md/);
  return around.join(HAN.test(around.join('')) ? '历史文件' : 'history file');
}
