import { resolve } from 'node:path';
import type { ParseEntry } from 'shell-quote';
import parse from 'shell-quote/parse.js';
import { innerScript } from './inner-script.js';
import { programName } from './programs.js';
import { untangle, type Dialect } from './syntax.js';
import { withoutWrappers } from './wrappers.js';

export interface ShellCommand {
  /** The program and its arguments, unquoted, without `sudo`, `env`, `X=1` and the like in front. */
  words: string[];
  /** The words that stood in front. */
  prefix: string[];
  /** The first word in lower case, without its folder or `.exe`. */
  program: string;
  /** Where it runs, after the line's own `cd`. */
  folder: string;
  /** The targets of `>` and `>>`. */
  outputs: string[];
  /** The text of its here-document or here-string, or what `echo` pipes to it. */
  input?: string;
}

interface Scope {
  folder: string;
  variables: Map<string, string>;
  dialect: Dialect;
  depth: number;
}

/** What has been read of a command so far. */
type Parts = Pick<ShellCommand, 'words' | 'outputs' | 'input'>;

const depthLimit = 8;
const folderChangers = new Set(['cd', 'pushd', 'chdir', 'set-location', 'push-location', 'sl']);
const plainWords = /^[\w ./:=@,+-]*$/;
const redirectionOperator = /^[<>&|-]*[<>][&|-]?$/;
/** What follows `>&` is a stream, and no file. */
const streamName = /^(?:\d|-)$/;
const assignment = /^(\w+)=(.*)/;
/** shell-quote throws on a `${` that is not closed, so it sees this private-use character instead. */
const hiddenBrace = '\uf8f0';
const variableOpening = /\$(?:\\\n)*\{/g;

/**
 * Every command that a line would run: after `&&`, `;`, a pipe or a line break, in `$(…)`, and in the script of
 * `bash -c` or `eval`. Quoted text and here-documents are data. A variable that the line does not set stays `${NAME}`.
 */
export function shellCommands(
  line: string,
  folder: string,
  dialect: Dialect = 'posix',
): ShellCommand[] {
  return commandsIn(line, { folder, variables: new Map(), dialect, depth: 0 });
}

function commandsIn(line: string, outer: Scope): ShellCommand[] {
  if (outer.depth > depthLimit) return [];
  const scope = { ...outer, depth: outer.depth + 1 };
  // Most lines are only words, which need no parser.
  if (plainWords.test(line)) {
    return finish({ words: line.split(' ').filter(Boolean), outputs: [] }, scope);
  }
  const { text, substitutions, documents } = untangle(line, scope.dialect);
  const commands = substitutions.flatMap((inner) => commandsIn(inner, scope));
  const enclosingFolders: string[] = [];
  let parts: Parts = { words: [], outputs: [] };
  let redirection = '';

  for (const token of [...tokensOf(text), { op: ';' } as const]) {
    if (typeof token === 'string' || 'pattern' in token) {
      const word = expand(typeof token === 'string' ? token : token.pattern, scope);
      if (!redirection) parts.words.push(word);
      else if (redirection === '<<<') parts.input = documents.get(word) ?? word;
      else if (redirection.includes('>') && !streamName.test(word)) parts.outputs.push(word);
      redirection = '';
    } else if ('op' in token && redirectionOperator.test(token.op)) {
      redirection = token.op;
    } else if ('op' in token) {
      for (const command of finish(parts, scope)) commands.push(command);
      parts = { words: [], outputs: [], input: token.op === '|' ? printedBy(parts) : undefined };
      redirection = '';
      if (token.op.endsWith('(')) enclosingFolders.push(scope.folder);
      if (token.op === ')') scope.folder = enclosingFolders.pop() ?? scope.folder;
    }
  }
  return commands;
}

function tokensOf(text: string): ParseEntry[] {
  return parse(text.replace(variableOpening, hiddenBrace), (name) =>
    name ? `${hiddenBrace}${name}}` : '$',
  );
}

/** What a command pipes to the next, where its words tell. */
function printedBy({ words: [program = '', ...words], input }: Parts): string | undefined {
  if (program === 'echo' || program === 'printf') return words.join(' ');
  return program === 'cat' ? input : undefined;
}

/** Makes a command of its parts, and applies its effect on the rest of the line to `scope`. */
function finish(parts: Parts, scope: Scope): ShellCommand[] {
  const words = withoutWrappers(parts.words);
  const program = programName(words[0] ?? '');
  const prefix = parts.words.slice(0, parts.words.length - words.length);
  const command = { ...parts, words, prefix, program, folder: scope.folder };
  if (!program || program === 'export') {
    for (const word of parts.words) {
      const [, name, value = ''] = assignment.exec(word) ?? [];
      if (name) scope.variables.set(name, value);
    }
  }
  const newFolder = folderChangers.has(program) ? words.slice(1).at(-1) : undefined;
  if (newFolder !== undefined) scope.folder = resolve(scope.folder, newFolder);
  const script = innerScript(program, words, parts.input);
  if (script) return [command, ...commandsIn(script.text, { ...scope, dialect: script.dialect })];
  return program || parts.outputs.length > 0 ? [command] : [];
}

function expand(word: string, { variables, folder }: Scope): string {
  return word
    .replaceAll(hiddenBrace, '${')
    .replace(
      /\$\{(\w+)\}/g,
      (whole, name: string) => variables.get(name) ?? (name === 'PWD' ? folder : whole),
    );
}
