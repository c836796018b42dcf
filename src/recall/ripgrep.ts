import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { Refusal, passOver } from '../errors.js';
import { runProgram } from '../store/run-program.js';

export interface MatchedLine {
  line: number;
  text: string;
}

/** The lines of a file that match, ignoring case. The pattern is an argument of its own and never meets a shell. */
export async function ripgrep(pattern: string, path: string): Promise<MatchedLine[]> {
  const flags = [
    '--no-config',
    '--line-number',
    '--ignore-case',
    '--crlf',
    '--text',
    '--max-columns=1000',
    '--max-columns-preview',
  ];
  const { code, stdout, stderr } = await runProgram(
    program(),
    [...flags, '--regexp', pattern, '--', path],
    dirname(path),
  );
  if (code === undefined)
    throw new Refusal(
      '`grep` needs ripgrep, and `rg` is not on PATH. Install it, or use `rrr search`.',
    );
  if (code > 1)
    throw new Refusal(
      `ripgrep refused the pattern. Put a backslash before ( [ and the like.\n${stderr.trim()}`,
    );
  return [...stdout.matchAll(/^(\d+):(.*)/gm)].map(([, line, text = '']) => ({
    line: Number(line),
    text,
  }));
}

/** The binary of `@vscode/ripgrep` comes with an npm install, but not with the copy of the program in a project. */
function program(): string {
  const binary = `@vscode/ripgrep-${process.platform}-${process.arch}/bin/rg${process.platform === 'win32' ? '.exe' : ''}`;
  try {
    // Only the path is resolved, so that no code outside the bundle runs.
    return createRequire(
      createRequire(`${import.meta.dirname}/`).resolve('@vscode/ripgrep'),
    ).resolve(binary);
  } catch (error) {
    passOver(error);
    return 'rg';
  }
}
