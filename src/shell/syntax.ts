export type Dialect = 'posix' | 'powershell';

export interface Untangled {
  text: string;
  /** The lines inside `$(…)` and backticks. */
  substitutions: string[];
  /** The bodies of here-documents, by the word that now stands for each. */
  documents: Map<string, string>;
}

const hereDocument =
  /(?<!<)<<-?[ \t]*(['"]?)\\?([A-Za-z_][\w.-]*)\1(.*)\r?\n([^]*?\n)??[ \t]*\2[ \t]*(?=[\r\n)'"]|$)/;
const substitution = /\$\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)|`[^`]*`/.source;
const expansion = new RegExp(String.raw`\\[^]|${substitution}`, 'g');
const doubleQuoted = String.raw`"(?:\\[^]|${substitution}|[^"\\])*(?:"|$)`;
const commentOrDescriptor = String.raw`(?<![^\s;&|(])(?:#.*|[\d*](?=[<>]))`;
const significant = new RegExp(
  `'[^']*'|${doubleQuoted}|${commentOrDescriptor}|\\n|${expansion.source}`,
  'g',
);

/** Takes out of a line what shell-quote would misread: here-documents, substitutions, line breaks and the 2 of `2>`. */
export function untangle(line: string, dialect: Dialect): Untangled {
  const substitutions: string[] = [];
  const documents = new Map<string, string>();

  const rewrite = (piece: string): string => {
    if (piece === '\n') return '\n;';
    if (piece.startsWith("'")) return piece;
    if (piece.startsWith('"')) return piece.replace(expansion, rewrite);
    // Before a letter, a backslash is far more often part of a Windows path than an escape.
    if (piece.startsWith('\\')) return /[\w.\x80-\uffff]/.test(piece) ? `\\${piece}` : piece;
    if (!/^[$`]/.test(piece)) return '';
    substitutions.push(piece.slice(piece.startsWith('$') ? 2 : 1, -1));
    return '${_}';
  };

  let text = dialect === 'powershell' ? inPosixSpelling(line) : line;
  for (let found; (found = hereDocument.exec(text));) {
    const word = `here-document-${documents.size}`;
    documents.set(word, found[4] ?? '');
    // Unless its end word is quoted, the shell runs what a here-document has in `$(…)` and backticks.
    if (/^<<-?[ \t]*\w/.test(found[0])) found[4]?.replace(expansion, rewrite);
    text = `${text.slice(0, found.index)}<<< ${word} ${found[3] ?? ''}${text.slice(found.index + found[0].length)}`;
  }
  return {
    text: text.replaceAll('\r\n', '\n').replace(significant, rewrite),
    substitutions,
    documents,
  };
}

/** PowerShell escapes with a backtick, separates folders with a backslash, and has here-strings and .NET calls. */
function inPosixSpelling(line: string): string {
  return line
    .replace(/@(['"])\r?\n[^]*?\n\1@/g, "''")
    .replace(/\[[\w.]*File\]::(?:Write|Append)All\w+\(([^,]+),/gi, 'Set-Content $1 (')
    .replaceAll('\\', '/')
    .replaceAll('`', '\\');
}
