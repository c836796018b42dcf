import { resolve } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { shellCommands } from '../../src/shell/commands.js';

const here = resolve('/project');
const commandsOf = (line: string) => shellCommands(line, here).map(({ words }) => words.join(' '));

test.each([
  ['a 1 && b || c; d | e & f |& g', ['a 1', 'b', 'c', 'd', 'e', 'f', 'g']],
  ['a\nb\r\nc', ['a', 'b', 'c']],
  ['a \\\n  1', ['a 1']],
  ['a \\\r\n  1', ['a 1']],
  ['a "one\ntwo; b" \'&& c\'', ['a one\ntwo; b && c']],
  ["a # it's b; c\nd x#y", ['a', 'd x#y']],
  ['sudo -u root env -i X=1 timeout 5s nohup a -u', ['a -u']],
  ['X=1 Y="2 3" a', ['a']],
  ['if a; then b; else { c; }; fi', ['a', 'b', 'c', '}', 'fi']],
  ['find . | xargs -n 1 a', ['find .', 'a']],
  ['command -v a', ['command -v a']],
  ['bash -lc "a; b 1"', ['bash -lc a; b 1', 'a', 'b 1']],
  ['eval a 1', ['eval a 1', 'a 1']],
  ['pwsh -Command "a; b"', ['pwsh -Command a; b', 'a', 'b']],
  ['a $(b 1) "x `c`" --flag', ['b 1', 'c', 'a ${_} x ${_} --flag']],
  ["a '$(b)' \\`c", ['a $(b) `c']],
  ['a 2>&1 >/dev/null <in 1', ['a 1']],
  ["cat <<'EOF' | a\nrm -rf x\nit's\nEOF\nb", ['cat', 'a', 'b']],
  ['cat <<-A <<B\n\tx\n\tA\ny\nB\nb', ['cat', 'b']],
  [
    'git commit -m "$(cat <<\'EOF\'\nsay "a (b\ngit push\nEOF\n)" && c',
    ['cat', 'git commit -m ${_}', 'c'],
  ],
  ['sh <<EOF\na\nEOF', ['sh', 'a']],
  ['f=x.md; a "$f" $g', ['a x.md ${g}']],
  ['a src/*.ts .Codex\\对话历史.md', ['a src/*.ts .Codex\\对话历史.md']],
])('%j runs %j', (line, commands) => {
  expect(commandsOf(line)).toEqual(commands);
});

test('redirections and here-documents belong to their command', () => {
  expect(
    shellCommands('/usr/bin/Cat.exe <<EOF >a 2>>"b c" &>d 2>&1\ntext\nEOF\n> e', here),
  ).toMatchObject([
    { program: 'cat', outputs: ['a', 'b c', 'd'], input: 'text\n' },
    { words: [], outputs: ['e'] },
  ]);
});

test('cd holds to the end of its subshell', () => {
  const folders = shellCommands('cd a && (cd b; x); y', here).map(({ folder }) => folder);
  expect(folders).toEqual([here, resolve(here, 'a'), resolve(here, 'a/b'), resolve(here, 'a')]);
});

test('PowerShell escapes with a backtick and has here-strings', () => {
  const commands = shellCommands(
    'a "C:\\x\\" "say `"b`""; @\'\nit\'s; c\n\'@ | d',
    here,
    'powershell',
  );
  expect(commands.map(({ words }) => words)).toEqual([['a', 'C:/x/', 'say "b"'], ['d']]);
});

test('no line throws', () => {
  const pieces = fc.constantFrom(
    ...'\'"`\\$(){}<>|&;#\n a='.split(''),
    '<<A',
    '\nA\n',
    '${',
    'bash -c ',
    'eval ',
  );
  const runs = (parts: string[]) => Array.isArray(shellCommands(parts.join(''), here));
  fc.assert(fc.property(fc.array(pieces, { maxLength: 30, size: 'max' }), runs), {
    seed: 1,
    numRuns: 5000,
  });
});

test('a line of plain words reads the same without the parser', () => {
  const pieces = fc.constantFrom(
    ...' ./:=@,+-_a1'.split(''),
    ' ',
    'sudo ',
    'cd ',
    'bash -c ',
    'eval ',
  );
  const agrees = (parts: string[]) => {
    expect(shellCommands(parts.join(''), here)).toEqual(shellCommands(`${parts.join('')};`, here));
  };
  fc.assert(fc.property(fc.array(pieces, { maxLength: 20 }), agrees), { seed: 1, numRuns: 1000 });
});
