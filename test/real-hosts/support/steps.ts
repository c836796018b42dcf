/** One turn of the scripted model. Each host's driver puts it in that host's words. Files are named from the root. */
export type Step =
  | { kind: 'say'; text: string }
  | { kind: 'shell'; command: string; slow?: boolean }
  | { kind: 'fail'; message: string }
  | { kind: 'read'; file: string }
  | { kind: 'create'; file: string; text: string }
  | { kind: 'edit'; file: string; line: string; replacement: string }
  | { kind: 'mcp'; tool: string; input: object }
  | { kind: 'subagent'; script: Step[]; role?: string };

/** Ends the turn. Once its script has run out, the model says `done` whenever it is asked. */
export const say = (text: string): Step => ({ kind: 'say', text });
/** The model's API answers with an error, which ends the run. */
export const fail = (message: string): Step => ({ kind: 'fail', message });

export const shell = (command: string): Step => ({ kind: 'shell', command });
/** Codex gets control back while the command runs, and polls it to its end. */
export const slowShell = (command: string): Step => ({ kind: 'shell', command, slow: true });
export const read = (file: string): Step => ({ kind: 'read', file });
export const create = (file: string, text: string): Step => ({ kind: 'create', file, text });
/** Replaces one whole line. Claude Code edits only a file that it has read. */
export const edit = (file: string, line: string, replacement: string): Step => ({
  kind: 'edit',
  file,
  line,
  replacement,
});
/** Calls a tool of the `rrr` server. */
export const mcp = (tool: string, input: object = {}): Step => ({ kind: 'mcp', tool, input });
/** Starts a subagent with no copy of the conversation, and waits for it. A script has at most one. */
export const subagent = (script: Step[], role?: string): Step => ({
  kind: 'subagent',
  script,
  role,
});

export const subagentTask = 'Carry out the delegated task.';
