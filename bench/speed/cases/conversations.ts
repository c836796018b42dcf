import { appendFileSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { saveConversation, type Beat } from '../../../test/conversations/transcripts.js';
import type { Case } from '../case.js';
import { call } from '../server.js';
import type { Sample } from '../time-process.js';
import type { Workspace } from '../workspace.js';

const start = (workspace: Workspace): Sample =>
  workspace.hook('SessionStart', { source: 'startup' });
const handedOver = /last request[^]*Files that it edited/;
const hourMs = 3_600_000;
let latest = '';

const all: Case[] = [
  { name: 'conversations: SessionStart, with none', expect: /additionalContext/, trial: start },
  {
    name: 'conversations: first listing of 300 in 2,000',
    target: 100,
    expect: /300 conversations/,
    prepare: fillDisk,
    trial(workspace) {
      workspace.run('rm -rf "$HOME"/.cache/*/*/transcripts-*');
      return workspace.rrr(['conversations']);
    },
  },
  {
    name: 'conversations: a later listing',
    target: 3,
    expect: /300 conversations/,
    trial: (workspace) => workspace.rrr(['conversations']),
  },
  { name: 'conversations: SessionStart, with those', expect: /Not archived/, trial: start },
  {
    name: 'conversations: handoff of 5 MB',
    target: 4,
    expect: handedOver,
    prepare(workspace) {
      latest = save(workspace, 'claude', workspace.root, 0, turns(workspace, 5));
    },
    trial: (workspace) => workspace.rrr(['handoff']),
  },
  {
    name: 'conversations: the same through MCP',
    target: 1.5,
    expect: handedOver,
    trial: (workspace) => call(workspace, 'handoff', {}),
  },
  {
    name: 'conversations: handoff of 500 MB',
    expect: handedOver,
    prepare() {
      const bytes = readFileSync(latest);
      for (let copy = 1; copy < 100; copy++) appendFileSync(latest, bytes);
    },
    trial: (workspace) => workspace.rrr(['handoff']),
  },
];

export const cases = all.map((each): Case => ({ ...each, sizes: [10_000] }));

/** 2,000 conversations of 1 MB, half of each host, of which 300 are this project's. */
function fillDisk(workspace: Workspace): void {
  const beats = turns(workspace, 1);
  for (let number = 0; number < 2000; number++) {
    const root = number < 300 ? workspace.root : `${workspace.root}/../other${number % 40}`;
    save(workspace, number % 2 ? 'claude' : 'codex', resolve(root), 2 + number, beats);
  }
}

function save(
  workspace: Workspace,
  host: 'claude' | 'codex',
  root: string,
  hoursAgo: number,
  beats: Beat[],
): string {
  return saveConversation(
    host,
    { home: workspace.env.HOME, root, at: Date.now() - (1 + hoursAgo) * hourMs },
    beats,
  );
}

/** Turns of about 50 kB, nearly all of it the output of tools, as in real conversations. */
function turns({ author }: Workspace, megabytes: number): Beat[] {
  const output = 'src/pay/notify.ts:42:  const signature = sign(body, key);\n'.repeat(85);
  return Array.from({ length: 20 * megabytes }, (_, turn): Beat[] => [
    { user: author.prose(120) },
    ...Array.from({ length: 8 }, (_each, step) => ({ run: `rg -n sign${step} src`, output })),
    { edit: `src/module${turn % 30}.ts` },
    { run: 'npm test 2>&1 | tail -20', output },
    { agent: author.prose(400) },
  ]).flat();
}
