/** A program whose job is to run something else. */
export interface Runner {
  /**
   * - `rest`: the rest of its words, which are a command as they stand (`sudo`, `env`).
   * - `operand`: the program, module or script that its first operand names (`npx`, `python`).
   * - `task`: what the project has defined under a name (`make test`, `mise run test`).
   */
  runs: 'rest' | 'operand' | 'task';
  /** It does so only after one of these subcommands. */
  subcommands: string[];
  /** Its flags that take the next word as their value. */
  valueFlags: string[];
}

/** Each text lists words, with spaces between them. A program may stand in several rows. */
interface Row {
  programs: string;
  runs: Runner['runs'];
  subcommands?: string;
  valueFlags?: string;
}

const packageFlags = '-p -w -C -F --package --workspace --filter --prefix --dir --cwd';
const environmentFlags = '-n -p -e --name --with --python --from --project --directory --extra';

const table: Row[] = [
  { programs: 'sudo', runs: 'rest', valueFlags: '-u -g -h -p -C -D -R -T -U --user --group' },
  { programs: 'doas env', runs: 'rest', valueFlags: '-u -C --unset --chdir' },
  { programs: 'nice ionice', runs: 'rest', valueFlags: '-c -n' },
  { programs: 'timeout', runs: 'rest', valueFlags: '-s -k --signal --kill-after' },
  { programs: 'xargs', runs: 'rest', valueFlags: '-I -n -P -L -d -a -E -s' },
  { programs: 'stdbuf', runs: 'rest', valueFlags: '-i -o -e' },
  { programs: 'exec', runs: 'rest', valueFlags: '-a' },
  { programs: 'time', runs: 'rest', valueFlags: '-f -o' },
  { programs: 'command builtin nohup setsid cross-env caffeinate winpty', runs: 'rest' },
  // The shell's keywords stand in front of a command in the same way.
  { programs: 'if then elif else while until do ! {', runs: 'rest' },

  { programs: 'npx pnpx bunx corepack pnpm yarn bun', runs: 'operand', valueFlags: packageFlags },
  {
    programs: 'npm pnpm yarn bun',
    runs: 'operand',
    subcommands: 'exec dlx x',
    valueFlags: packageFlags,
  },
  { programs: 'bun deno', runs: 'operand', subcommands: 'run' },
  { programs: 'node tsx', runs: 'operand', valueFlags: '-r -e -p --require --import --eval' },
  { programs: 'python py ruby php', runs: 'operand', valueFlags: '-c -e -r' },
  { programs: 'sh bash zsh dash ksh pwsh powershell source .', runs: 'operand' },
  { programs: 'uvx', runs: 'operand', valueFlags: environmentFlags },
  {
    programs: 'uv poetry pipenv pipx pdm hatch rye pixi conda mamba micromamba devbox',
    runs: 'operand',
    subcommands: 'run',
    valueFlags: environmentFlags,
  },
  { programs: 'bundle asdf rbenv pyenv', runs: 'operand', subcommands: 'exec' },
  { programs: 'mise', runs: 'operand', subcommands: 'exec x' },
  { programs: 'dotenv', runs: 'operand', valueFlags: '-e -c -v' },
  { programs: 'watch xvfb-run', runs: 'operand', valueFlags: '-n --interval' },

  { programs: 'npm pnpm yarn bun deno turbo nx ng lerna playwright vite next', runs: 'task' },
  { programs: 'make gmake ninja just task mise meson bazel', runs: 'task' },
  { programs: 'go cargo zig dotnet swift xcodebuild flutter dart stack cabal forge', runs: 'task' },
  { programs: 'mvn mvnw gradle gradlew sbt lein mix rake rails composer artisan', runs: 'task' },
  { programs: 'hatch pdm pixi poe manage.py', runs: 'task' },
];

const runners = new Map<string, Runner[]>();
for (const { programs, runs, subcommands, valueFlags } of table) {
  const runner = {
    runs,
    subcommands: subcommands?.split(' ') ?? [],
    valueFlags: valueFlags?.split(' ') ?? [],
  };
  for (const program of programs.split(' ')) {
    runners.set(program, [...(runners.get(program) ?? []), runner]);
  }
}

const windowsEnding = /\.(?:exe|cmd|bat)$/;
const pythonVersion = /(?<=^pip|^python)[\d.]+$/;

/** A program as it is known here: `/usr/bin/Python3.12` and `C:\bin\python.exe` are both `python`. */
export function programName(word: string): string {
  const nameStart = Math.max(word.lastIndexOf('/'), word.lastIndexOf('\\')) + 1;
  return word.slice(nameStart).toLowerCase().replace(windowsEnding, '').replace(pythonVersion, '');
}

/** The ways in which the program that a word names runs something of this kind. Most have none. */
export function runnersOf(word: string, runs: Runner['runs']): Runner[] {
  return runners.get(programName(word))?.filter((runner) => runner.runs === runs) ?? [];
}
