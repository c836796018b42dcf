import type { ShellCommand } from '../shell/commands.js';
import { programName } from '../shell/wrappers.js';

const testRunner =
  /^(?:vitest|jest|mocha|ava|karma|cypress|pytest|py\.test|unittest|tox|nox|rspec|phpunit|pest|ctest|bats|gotestsum|invoke-pester)$/;
/** A task or script such as `test:unit`, `run_tests.sh` or `:app:testDebugUnitTest`. */
const testName = /(?:^|[-_:.])(?:tests?|specs?|check|verify|e2e|nextest)(?![a-z])|[a-z]Test/;
const taskRunner =
  /^(?:npm|pnpm|yarn|bun|deno|go|cargo|dotnet|mvnw?|gradlew?|sbt|lein|mix|g?make|ninja|just|task|rake|rails|swift|xcodebuild|flutter|dart|bazel|meson|zig|stack|cabal|composer|turbo|nx|ng|playwright|hatch|forge)$/;
/** Programs that run a program, module or script which follows. */
const launcher =
  /^(?:npx|bunx|pnpx|uvx?|poetry|pipenv|pdm|conda|bundle|python[\d.]*|py|node|tsx|ruby|php|(?:ba|z)?sh|pwsh)$/;
const managesPackages =
  /^(?:i|install|add|remove|rm|uninstall|update|get|new|init|create|list|ls|view|info|help)$/;

/** Whether a command tests work or commits it. */
export function settlesWork({ program, words }: ShellCommand): boolean {
  const args = words.slice(1);
  if (args.some((word) => /^--(?:help|version|dry-run|collect-only)$/.test(word))) return false;
  const operands = args.filter(
    (word, at) => !word.startsWith('-') && !/^-[cC]$/.test(args[at - 1] ?? ''),
  );
  if (/^(?:git|hg|svn|jj)$/.test(program)) return operands[0] === 'commit';
  if (/^rrr\b/.test(program)) return operands.join(' ').startsWith('guard run');
  // A bare `test` is the shell's own.
  if (testRunner.test(program) || (words[0] !== 'test' && testName.test(program))) return true;
  if (managesPackages.test(operands[0] ?? '')) return false;
  if (taskRunner.test(program))
    return operands
      .slice(0, 4)
      .some((word) => word === 't' || testName.test(word) || testRunner.test(word));
  if (!launcher.test(program)) return false;
  if (
    args.includes('--test') ||
    (operands[0]?.match(/manage\.py$|^artisan$/) && operands[1] === 'test')
  )
    return true;
  const launched = args.slice(args.findIndex((word) => !/^(?:-|run$|exec$)/.test(word)));
  return (
    launched.length > 0 &&
    settlesWork({
      program: programName(launched[0] ?? ''),
      prefix: [],
      words: launched,
      folder: '',
      outputs: [],
    })
  );
}

const failure =
  /\b[1-9]\d* (?:(?:tests? )?failed|failing|failures?)\b|\b(?:fail|Failures:|Failed:) +[1-9]|^(?:--- )?FAIL(?:ED)?\b|BUILD FAIL|^Failed with exit code|^npm (?:ERR!|error)|^make.*\*\*\* /m;

/** Whether a shell tool's output says that tests failed. Codex gives no exit code, and a pipe hides it in both hosts. */
export function looksFailed(response: unknown): boolean {
  const outputs = typeof response === 'object' && response ? Object.values(response) : [response];
  return outputs.some((output) => typeof output === 'string' && failure.test(output.slice(-3000)));
}
