/** Moves `-C DIR` and `--json` from before the command's name to after it. */
function commandFirst(args: string[]): string[] {
  let start = 0;
  while (args[start] === '-C' || args[start] === '--json') start += args[start] === '-C' ? 2 : 1;
  const flagsAt = args.findIndex((word, index) => index > start && word.startsWith('-'));
  const end = flagsAt < 0 ? args.length : flagsAt;
  return start >= args.length
    ? []
    : [...args.slice(start, end), ...args.slice(0, start), ...args.slice(end)];
}

async function main(args: string[]): Promise<void> {
  const command = args.includes('--help') || args.includes('-h') ? 'help' : args[0];
  const directory = args.includes('-C') ? args[args.indexOf('-C') + 1] : undefined;
  if (command === 'hook') await (await import('./hooks/run-hook.js')).runHook(args, directory);
  else if (command === 'mcp') (await import('./mcp/serve.js')).serve(directory ?? '.');
  else process.exitCode = await (await import('./cli/run-cli.js')).runCli(args);
}

void main(commandFirst(process.argv.slice(2)));
