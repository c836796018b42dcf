import type { ShellCommand } from './commands.js';
import { invocationsOf } from './invocations.js';
import { programName, runnersOf } from './programs.js';

/** What a command does to work in progress. */
export type Work = 'test' | 'build' | 'commit';

const testRunners =
  /^(?:vitest|jest|mocha|ava|karma|cypress|pytest|py\.test|unittest|tox|nox|rspec|phpunit|pest|ctest|bats|gotestsum|invoke-pester)$/;
const compilers = /^(?:tsc|vue-tsc|webpack|rollup|esbuild|msbuild|javac|rustc|gcc|g\+\+|clang)$/;
/** These build when they are given no task. */
const buildTools = /^(?:g?make|ninja|xcodebuild)$/;
const versionControl = /^(?:git|hg|svn|jj)$/;

/** A task or script such as `test:unit`, `run_tests.sh` or `:app:testDebugUnitTest`. */
const testName = /(?:^|[-_:.])(?:tests?|specs?|check|verify|e2e|nextest)(?![a-z])|[a-z]Test/;
/** A task or script such as `build:web`, `build.sh` or `assembleDebug`. */
const buildName = /(?:^|[-_:.])(?:build|compile|assemble|package|typecheck)(?![a-z])/;
/** After these subcommands, `jest` or `test` is a package's name. */
const managesPackages =
  /^(?:i|install|add|remove|rm|uninstall|update|get|new|init|create|list|ls|view|info|help|use)$/;
const flagsThatOnlyLook = ['--help', '--version', '--dry-run', '--collect-only'];
/** A task stands near the start. Later operands are its own arguments. */
const taskReach = 4;

/** Whether a command tests, builds or commits, through whatever starts it: `uv run`, `npx`, `mise run`. */
export function workOf(command: ShellCommand): Work | undefined {
  if (command.words.some((word) => flagsThatOnlyLook.includes(word))) return undefined;
  // `source .env.test` only sets variables.
  if (command.program === 'source' || command.program === '.') return undefined;
  return invocationsOf(command)
    .map(workOfProgram)
    .find((work) => work !== undefined);
}

function workOfProgram([name = '', ...args]: string[]): Work | undefined {
  const program = programName(name);
  const operands = operandsOf(args);
  if (versionControl.test(program)) return operands[0] === 'commit' ? 'commit' : undefined;
  if (/^rrr\b/.test(program)) {
    return operands[0] === 'guard' && operands[1] === 'run' ? 'test' : undefined;
  }
  // A bare `test` is the shell's own.
  if (name === 'test') return undefined;
  if (testRunners.test(program) || testName.test(program)) return 'test';
  if (program === 'node' && args.includes('--test')) return 'test';
  if (compilers.test(program) || buildName.test(program)) return 'build';
  if (buildTools.test(program) && operands.length === 0) return 'build';
  return runnersOf(name, 'task').length > 0 ? workOfTasks(operands.slice(0, taskReach)) : undefined;
}

function workOfTasks(tasks: string[]): Work | undefined {
  if (tasks[0] && managesPackages.test(tasks[0])) return undefined;
  const isTest = (task: string): boolean =>
    task === 't' || testName.test(task) || testRunners.test(task);
  if (tasks.some(isTest)) return 'test';
  return tasks.some((task) => buildName.test(task)) ? 'build' : undefined;
}

/** Without flags, and without the folder or setting that follows `-C` or `-c`. */
function operandsOf(args: string[]): string[] {
  return args.filter((word, at) => !word.startsWith('-') && args[at - 1]?.toLowerCase() !== '-c');
}
