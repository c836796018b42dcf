import type { GuardKind } from './config.js';

const lengthLimit = 1000;
const controlCharacter = /(?!\t)\p{Cc}/u;
const quotedOrEscaped = /\\.|'[^']*'|"(?:\\.|[^"\\])*"/g;
const typographicMark = /(?:^|\s)[–—－‘’“”]/;
const operatorOrComment = /[|&;<>()`]|(?:^|\s)#/;
const leadingAssignments = /^\s*(?:\w+=(?:"[^"]*"|'[^']*'|\S)*\s*)+/;
const shellWord = /"[^"]*"|'[^']*'|\S+/;
/** A sentence such as 不要强推 would deny nothing, but a script may be called 部署.sh. */
const nameOrPath = /^["']?\w|[./\\]/;

/** Why a text cannot be a guard's command, as the rest of a sentence about it. */
export function whyUnfit(kind: GuardKind, command: string): string | undefined {
  if (!command.trim()) return 'is empty';
  if (command.length > lengthLimit) return 'is longer than 1,000 characters';
  if (controlCharacter.test(command.trim())) return 'must be one line';
  const unquoted = command.replace(quotedOrEscaped, '_');
  if (typographicMark.test(unquoted)) {
    return 'has a typographic dash or quote, where a shell needs - or "';
  }
  // A required command may be any shell line.
  if (kind === 'require') return undefined;

  if (/['"]/.test(unquoted)) return 'has a quote that is not closed';
  if (operatorOrComment.test(unquoted)) {
    return 'must be one program and its arguments, with none of | & ; < > ( ) ` #';
  }
  const [first = ''] = shellWord.exec(command.replace(leadingAssignments, '')) ?? [];
  const isProgram = nameOrPath.test(first) && !first.startsWith('-') && !first.includes('*');
  if (!isProgram) return 'must start with the name of a program, as `git push --force` does';
  return undefined;
}
