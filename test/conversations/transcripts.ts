import { randomUUID } from 'node:crypto';
import { mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Something that happens in a made-up conversation. */
export type Beat =
  | { user: string }
  | { agent: string }
  | { edit: string }
  | { run: string; output?: string; code?: number }
  | { archive: string }
  | { error: string };

export interface Setting {
  home: string;
  root: string;
  id?: string;
  /** When it starts. Each beat takes a second. */
  at?: number;
  branch?: string;
}

function claudeLines(beat: Beat, root: string): object[] {
  const assistant = (block: object, more = {}) => ({
    type: 'assistant',
    message: { content: [block] },
    ...more,
  });
  const call = (name: string, input: object, content: string, is_error = false) => {
    const id = randomUUID();
    const result = { type: 'tool_result', tool_use_id: id, content, is_error };
    return [
      assistant({ type: 'tool_use', id, name, input }),
      { type: 'user', message: { content: [result] } },
    ];
  };
  if ('user' in beat) return [{ type: 'user', message: { content: beat.user } }];
  if ('agent' in beat) return [assistant({ type: 'text', text: beat.agent })];
  if ('error' in beat)
    return [assistant({ type: 'text', text: beat.error }, { isApiErrorMessage: true })];
  if ('edit' in beat) return call('Edit', { file_path: join(root, beat.edit) }, 'Updated');
  if ('archive' in beat) return call('mcp__rrr__record', {}, `Added a record  [${beat.archive}]`);
  return call('Bash', { command: beat.run }, beat.output ?? '', Boolean(beat.code));
}

function codexLines(beat: Beat, root: string): object[] {
  const event = (payload: object) => [{ type: 'event_msg', payload }];
  const item = (type: string, fields: object) =>
    event({ type: 'item_completed', item: { type, id: randomUUID(), ...fields } });
  if ('user' in beat) return item('UserMessage', { content: [{ text: beat.user }] });
  if ('agent' in beat) return item('AgentMessage', { content: [{ text: beat.agent }] });
  if ('error' in beat) return event({ type: 'task_complete', error: { message: beat.error } });
  if ('edit' in beat)
    return item('FileChange', { changes: { [join(root, beat.edit)]: { type: 'update' } } });
  if ('archive' in beat) {
    const result = { content: [{ text: `Added a record  [${beat.archive}]` }] };
    return item('McpToolCall', { server: 'rrr', tool: 'record', arguments: {}, result });
  }
  return item('CommandExecution', {
    command: ['bash', '-c', beat.run],
    exit_code: beat.code ?? 0,
    aggregated_output: beat.output,
  });
}

/** Saves a conversation where its host would, and returns the file. */
export function saveConversation(
  host: 'claude' | 'codex',
  setting: Setting,
  beats: Beat[],
): string {
  const { home, root, id = randomUUID(), at = Date.now() - 3_600_000, branch = 'main' } = setting;
  const meta = { id, cwd: root, git: { branch }, history_mode: 'paginated' };
  const lines =
    host === 'codex'
      ? [
          { type: 'session_meta', payload: meta },
          ...beats.flatMap((beat) => codexLines(beat, root)),
        ]
      : beats
          .flatMap((beat) => claudeLines(beat, root))
          .map((line) => ({
            ...line,
            uuid: randomUUID(),
            cwd: root,
            gitBranch: branch,
            sessionId: id,
          }));
  const path =
    host === 'codex'
      ? join(home, '.codex/sessions/2026/03/08', `rollout-2026-03-08T14-05-00-${id}.jsonl`)
      : join(home, '.claude/projects', root.replace(/[^a-z\d]/gi, '-'), `${id}.jsonl`);
  mkdirSync(dirname(path), { recursive: true });
  const stamped = lines.map((line, index) => ({ timestamp: new Date(at + index * 1000), ...line }));
  writeFileSync(path, stamped.map((line) => `${JSON.stringify(line)}\n`).join(''));
  const lastAt = stamped.at(-1)?.timestamp ?? new Date(at);
  utimesSync(path, lastAt, lastAt);
  return path;
}

/** Work that a usage limit cut off. */
export const cutOff: Beat[] = [
  { user: "Add a --verbose option. Don't run the tests." },
  { edit: 'src/cli.ts' },
  {
    run: 'npm run build',
    output: 'compiling\nsrc/cli.ts(4,2): error TS2304: no name "level"',
    code: 2,
  },
  { agent: 'The option is written. Next I will mend the build.' },
  { error: 'You have hit your usage limit.' },
];
