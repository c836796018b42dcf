import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { textIn, type Driver } from './driver.js';
import { subagentTask, type Step } from './steps.js';

export const claude: Driver = {
  endpoint: '/messages',
  configFolder: '.claude',
  // Installed without scripts, the program stays in its platform's package.
  binFolder: join(
    import.meta.dirname,
    `../node_modules/@anthropic-ai/claude-code-${process.platform}-${process.arch}`,
  ),

  configure({ root, configFolder, modelUrl }) {
    const projects = { [root]: { hasTrustDialogAccepted: true } };
    writeFileSync(join(configFolder, '.claude.json'), JSON.stringify({ projects }));
    return {
      CLAUDE_CONFIG_DIR: configFolder,
      ANTHROPIC_BASE_URL: modelUrl,
      ANTHROPIC_API_KEY: 'dummy',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL: '1',
      DISABLE_AUTOUPDATER: '1',
      DISABLE_TELEMETRY: '1',
      DISABLE_ERROR_REPORTING: '1',
    };
  },

  // The shell and edits are allowed here. The MCP tools have only the permissions that `init` gave them.
  headless: (prompt, extra) => [
    ...['-p', prompt, '--allowedTools=Bash,Edit,Write,Read'],
    ...['--output-format=stream-json', '--verbose', '--include-hook-events', ...extra],
  ],

  asker({ tools, messages }) {
    if (!tools?.length) return textIn(messages).includes('<conversation>') ? 'main' : 'side';
    return textIn(messages[0]).includes(subagentTask) ? 'subagent' : 'main';
  },

  replies(step, root) {
    const isText = step.kind === 'say';
    const [name, input] = isText ? [] : toolCall(step, root);
    const block = isText
      ? { type: 'text', text: '' }
      : { type: 'tool_use', id: `toolu_${randomUUID()}`, name, input: {} };
    const delta = isText
      ? { type: 'text_delta', text: step.text }
      : { type: 'input_json_delta', partial_json: JSON.stringify(input) };
    const usage = { input_tokens: 1, output_tokens: 1 };
    const message = {
      id: `msg_${randomUUID()}`,
      type: 'message',
      role: 'assistant',
      model: 'mock',
      content: [],
      usage,
    };
    return [
      [
        { type: 'message_start', message },
        { type: 'content_block_start', index: 0, content_block: block },
        { type: 'content_block_delta', index: 0, delta },
        { type: 'content_block_stop', index: 0 },
        { type: 'message_delta', delta: { stop_reason: isText ? 'end_turn' : 'tool_use' }, usage },
        { type: 'message_stop' },
      ],
    ];
  },

  toolResults: ({ messages }) =>
    messages
      .flatMap(({ content }) => content)
      .filter(({ type }) => type === 'tool_result')
      .map(({ content }) => textIn(content)),

  outcome(stdout) {
    const events = stdout
      .split('\n')
      .flatMap((line) => (line.startsWith('{') ? JSON.parse(line) : []));
    return {
      answer: events.findLast(({ type }) => type === 'result')?.result ?? '',
      hooks: events
        .filter(({ subtype }) => subtype === 'hook_response')
        .map(({ hook_event, outcome, stderr }) => ({
          event: hook_event,
          failed: outcome !== 'success' || !!stderr,
        })),
    };
  },
};

function toolCall(
  step: Exclude<Step, { kind: 'say' }>,
  root: string,
): [name: string, input: object] {
  switch (step.kind) {
    case 'shell':
      return ['Bash', { command: step.command }];
    case 'read':
      return ['Read', { file_path: join(root, step.file) }];
    case 'create':
      return ['Write', { file_path: join(root, step.file), content: step.text }];
    case 'edit':
      return [
        'Edit',
        { file_path: join(root, step.file), old_string: step.line, new_string: step.replacement },
      ];
    case 'mcp':
      return [`mcp__rrr__${step.tool}`, step.input];
    case 'subagent': {
      const subagent_type = step.role ?? 'general-purpose';
      return [
        'Agent',
        { description: 'Delegate', prompt: subagentTask, subagent_type, run_in_background: false },
      ];
    }
  }
}
