/** The commands that hosts run. They are no operations: src/main.ts starts them before the command line loads. */
export const entryPoints = {
  hook: {
    summary: "Answer a host's event, read as JSON from standard input. Always exits 0",
    flags: [
      ['--host NAME', 'The host that sends the event (claude, codex)'],
      ['--rules', 'Hand over instruction files instead of the history'],
      ['--guards', 'Check only the guards'],
      ['--scope NAME', 'Whose settings hold this hook (project, user)'],
    ],
    example: `echo '{"hook_event_name":"SessionStart"}' | rrr hook --host codex`,
  },
  mcp: {
    summary: 'Serve the history to a host over MCP, on standard input and output',
    flags: [],
    example: 'rrr mcp -C path/to/project',
  },
} satisfies Record<
  string,
  { summary: string; flags: [name: string, description: string][]; example: string }
>;
