import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { quote } from 'shell-quote';
import { stringify } from 'smol-toml';
import { textIn, type Driver } from './driver.js';
import { subagentTask, type Step } from './steps.js';

export const codex: Driver = {
  endpoint: '/responses',
  configFolder: '.codex',
  binFolder: join(import.meta.dirname, '../node_modules/.bin'),

  configure({ root, configFolder, modelUrl }) {
    const config = {
      model_provider: 'mock',
      sandbox_mode: 'workspace-write',
      check_for_update_on_startup: false,
      model_providers: {
        mock: { name: 'mock', base_url: modelUrl, env_key: 'MOCK_KEY', wire_api: 'responses' },
      },
      analytics: { enabled: false },
      feedback: { enabled: false },
      features: {
        apps: false,
        plugins: false,
        remote_plugin: false,
        daemon_auto_start: false,
        daemon_updates: false,
      },
      projects: { [root]: { trust_level: 'trusted' } },
    };
    writeFileSync(join(configFolder, 'config.toml'), stringify(config));
    return { CODEX_HOME: configFolder, MOCK_KEY: 'dummy' };
  },

  headless: (prompt, extra) => ['exec', '--dangerously-bypass-hook-trust', ...extra, prompt],

  asker({ client_metadata }) {
    const { agent_name, request_kind } = JSON.parse(client_metadata['x-codex-turn-metadata']);
    if (request_kind !== 'turn') return 'side';
    return agent_name === '/root' ? 'main' : 'subagent';
  },

  replies: (step, root) =>
    items(step, root).map((item) => {
      const response = { id: `resp_${randomUUID()}` };
      return [
        { type: 'response.created', response },
        { type: 'response.output_item.done', item },
        { type: 'response.completed', response },
      ];
    }),

  toolResults: ({ input }) =>
    input.filter(({ type }) => type.endsWith('call_output')).map(({ output }) => textIn(output)),

  outcome: (stdout, stderr) => ({
    answer: stdout.trimEnd(),
    hooks: [...stderr.matchAll(/^hook: (\w+) (\w+)$/gm)].map(([, event, end]) => ({
      event,
      failed: end === 'Failed',
    })),
  }),
};

function items(step: Step, root: string): object[] {
  const patch = (...lines: string[]) =>
    exec('apply_patch', ['*** Begin Patch', ...lines, '*** End Patch'].join('\n'));
  switch (step.kind) {
    case 'say':
      return [
        { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: step.text }] },
      ];
    case 'shell':
      if (step.slow) return [polled(step.command)];
      return [exec('exec_command', { cmd: step.command, login: false }, '.output')];
    case 'read':
      return items({ kind: 'shell', command: quote(['cat', join(root, step.file)]) }, root);
    case 'create':
      return [
        patch(`*** Add File: ${join(root, step.file)}`, step.text.trimEnd().replace(/^/gm, '+')),
      ];
    case 'edit':
      return [
        patch(
          `*** Update File: ${join(root, step.file)}`,
          '@@',
          `-${step.line}`,
          `+${step.replacement}`,
        ),
      ];
    case 'mcp':
      return [exec(`mcp__rrr__${step.tool}`, step.input)];
    case 'subagent':
      return [
        collaborate('spawn_agent', {
          task_name: 'task',
          message: subagentTask,
          fork_turns: 'none',
          agent_type: step.role,
        }),
        collaborate('wait_agent', { timeout_ms: 60_000 }),
      ];
  }
}

/** The model calls a tool by writing JavaScript. */
function exec(tool: string, input: unknown, part = '') {
  return evaluate(`text((await tools.${tool}(${JSON.stringify(input)}))${part})`);
}

function polled(cmd: string) {
  return evaluate(`let run = await tools.exec_command(${JSON.stringify({ cmd, login: false, yield_time_ms: 250 })});
    while (run.session_id) text('polled'), (run = await tools.write_stdin({ session_id: run.session_id, chars: '' }));
    text(run.output)`);
}

function evaluate(script: string) {
  return { type: 'custom_tool_call', name: 'exec', call_id: randomUUID(), input: script };
}

function collaborate(name: string, input: object) {
  const call = { namespace: 'collaboration', name, arguments: JSON.stringify(input) };
  return { type: 'function_call', call_id: randomUUID(), ...call };
}
