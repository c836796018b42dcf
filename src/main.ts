#!/usr/bin/env node
/** Moves `-C DIR` and `--json` from before the command's name to after it. */
function commandFirst(args: string[]): string[] {
  let start = 0;
  while (args[start] === '-C' || args[start] === '--json') start += args[start] === '-C' ? 2 : 1;
  if (start >= args.length) return [];
  const nextFlag = args.findIndex((word, index) => index > start && word.startsWith('-'));
  const end = nextFlag < 0 ? args.length : nextFlag;
  return [...args.slice(start, end), ...args.slice(0, start), ...args.slice(end)];
}

async function main(args: string[]): Promise<void> {
  const command = args.includes('--help') || args.includes('-h') ? 'help' : args[0];
  const directory = args.includes('-C') ? args[args.indexOf('-C') + 1] : undefined;
  if (command === 'hook') {
    const { runHook } = await import('./hooks/run-hook.js');
    await runHook(args, directory);
  } else if (command === 'mcp') {
    const { serve } = await import('./mcp/serve.js');
    serve(directory ?? '.');
  } else {
    const { runCli } = await import('./cli/run-cli.js');
    process.exitCode = await runCli(args);
  }
}

const args = commandFirst(process.argv.slice(2));
// This fails only if one of the program's files is missing or damaged, which must not stop a host.
main(args).catch((error: unknown) => {
  const [cause] = String(error).split('\n');
  process.stderr.write(`rrr: This copy of the program is damaged (${cause}). Install it again.\n`);
  process.exitCode = args[0] === 'hook' ? 0 : 3;
});
