import type { Case } from '../case.js';
import { historyName } from '../workspace.js';

export const cases: Case[] = [
  { name: 'node -e 0', expect: /^$/, trial: (workspace) => workspace.run('node -e 0') },
  {
    name: 'rg, unranked',
    expect: /^\d+:/,
    trial: (workspace) =>
      workspace.run('rg', ['-n', '-i', workspace.query().replaceAll(' ', '|'), historyName]),
  },
];
