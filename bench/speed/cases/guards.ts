import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { configFile } from '../../../src/hosts/layout.js';
import type { Case } from '../case.js';
import type { Sample } from '../time-process.js';
import type { Workspace } from '../workspace.js';

const guards = {
  deny: [
    ...[
      'git push --force',
      'git reset --hard',
      'git clean -f',
      'git commit --no-verify',
      'rm -rf /',
    ],
    ...['npm publish', 'prisma migrate reset', 'terraform destroy'],
  ],
  require: ['npm test', 'npm run lint'],
};

const shell = (command: string): object => ({
  session_id: 'guarded',
  tool_name: 'Bash',
  tool_input: { command },
});
const build = shell('git stash && npm run build 2>&1 | tail -20');

export const cases: Case[] = [
  ...['PreToolUse', 'PostToolUse'].map((event): Case => ({
    name: `${event} hook with 10 guards`,
    expect: /^$/,
    trial: guarded((workspace) => workspace.hook(event, build)),
  })),
  {
    name: 'PreToolUse hook with 10 guards, denying',
    expect: /"deny"/,
    trial: guarded((workspace) =>
      workspace.hook('PreToolUse', shell('cd web && git push origin main -f')),
    ),
  },
  {
    name: 'Stop hook with 10 guards, sending back',
    expect: /"block"/,
    trial: guarded((workspace) => {
      const session = { session_id: crypto.randomUUID() };
      workspace.hook('PreToolUse', { ...build, ...session });
      workspace.write('generated.txt', session.session_id);
      return workspace.hook('Stop', session);
    }),
  },
];

/** The other cases share the workspace, and run without guards. */
function guarded(trial: (workspace: Workspace) => Sample): Case['trial'] {
  return (workspace) => {
    workspace.write(configFile, JSON.stringify({ guards }, null, 2));
    const sample = trial(workspace);
    rmSync(join(workspace.root, configFile));
    return sample;
  };
}
