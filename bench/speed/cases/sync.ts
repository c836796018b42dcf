import type { Case } from '../case.js';

export const cases: Case[] = [
  {
    name: 'sync, one record each way',
    target: 30,
    expect: /came in[^]*went out/,
    prepare(workspace) {
      workspace.write('.gitignore', '.Codex\n');
      workspace.git('init', '--bare', '../remote.git');
      workspace.git('init', '../teammate');
      for (const folder of ['.', '../teammate']) {
        workspace.git('-C', folder, 'remote', 'add', 'origin', '../remote.git');
        workspace.git('-C', folder, 'config', 'user.name', 'bench');
        workspace.git('-C', folder, 'config', 'user.email', 'bench@example.com');
        workspace.rrr(['sync', '-C', folder]);
      }
    },
    trial(workspace) {
      workspace.record(['-C', '../teammate']);
      workspace.rrr(['sync', '-C', '../teammate']);
      workspace.record();
      return workspace.rrr(['sync']);
    },
  },
  {
    name: 'sync, one record out',
    target: 30,
    expect: /went out/,
    trial(workspace) {
      workspace.record();
      return workspace.rrr(['sync']);
    },
  },
];
