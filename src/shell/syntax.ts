export type Dialect = 'posix' | 'powershell';

export interface Untangled {
  text: string;
  /** The lines inside `$(…)` and backticks. */
  substitutions: string[];
  /** The bodies of here-documents, by the word that now stands for each. */
  documents: Map<string, string>;
}

/** Its groups are the quote around the end word, the end word, the rest of the first line, and the body. */
const hereDocument =
  /(?<!<)<<-?[ \t]*(['"]?)\\?([A-Za-z_][\w.-]*)\1(.*)\r?\n([^]*?\n)??[ \t]*\2[ \t]*(?=[\r\n)'"]|$)/;
const unquotedEndWord = /^<<-?[ \t]*\w/;

/** `$(…)` with up to two more levels of brackets in it, or backticks. */
const substitution = /\$\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)|`[^`]*`/.source;
const escapeOrSubstitution = new RegExp(String.raw`\\[^]|${substitution}`, 'g');
const doubleQuoted = String.raw`"(?:\\[^]|${substitution}|[^"\\])*(?:"|$)`;
const commentOrDescriptor = String.raw`(?<![^\s;&|(])(?:#.*|[\d*](?=[<>]))`;
const specialSyntax = new RegExp(
  `'[^']*'|${doubleQuoted}|${commentOrDescriptor}|\\n|${escapeOrSubstitution.source}`,
  'g',
);
const startsFileName = /[\w.\x80-\uffff]/;

/**
 * Takes out of a line what shell-quote would misread: here-documents, substitutions, line breaks,
 * comments and the 2 of `2>`. A substitution leaves a variable of unknown value in its place.
 */
export function untangle(line: string, dialect: Dialect): Untangled {
  const substitutions: string[] = [];
  const documents = new Map<string, string>();

  const rewrite = (syntax: string): string => {
    if (syntax === '\n') return '\n;';
    if (syntax.startsWith("'")) return syntax;
    if (syntax.startsWith('"')) return syntax.replace(escapeOrSubstitution, rewrite);
    // Before a letter, a backslash is far more often part of a Windows path than an escape.
    if (syntax.startsWith('\\')) return startsFileName.test(syntax) ? `\\${syntax}` : syntax;
    const opening = ['$(', '`'].find((mark) => syntax.startsWith(mark));
    if (!opening) return '';
    substitutions.push(syntax.slice(opening.length, -1));
    return '${_}';
  };

  let text = dialect === 'powershell' ? inPosixSpelling(line) : line;
  for (let found = hereDocument.exec(text); found; found = hereDocument.exec(text)) {
    const { 0: whole, 3: restOfLine = '', 4: body = '', index } = found;
    const word = `here-document-${documents.size}`;
    documents.set(word, body);
    // Unless its end word is quoted, the shell runs what a here-document has in `$(…)` and backticks.
    if (unquotedEndWord.test(whole)) body.replace(escapeOrSubstitution, rewrite);
    text = `${text.slice(0, index)}<<< ${word} ${restOfLine}${text.slice(index + whole.length)}`;
  }
  text = text.replaceAll('\r\n', '\n').replace(specialSyntax, rewrite);
  return { text, substitutions, documents };
}

const hereString = /@(['"])\r?\n[^]*?\n\1@/g;
/** `[IO.File]::WriteAllText(path,` and its like. */
const dotNetWrite = /\[[\w.]*File\]::(?:Write|Append)All\w+\(([^,]+),/gi;

/** PowerShell escapes with a backtick and separates folders with a backslash. */
function inPosixSpelling(line: string): string {
  return line
    .replace(hereString, "''")
    .replace(dotNetWrite, 'Set-Content $1 (')
    .replaceAll('\\', '/')
    .replaceAll('`', '\\');
}
