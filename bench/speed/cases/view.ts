import type { Case } from '../case.js';

export const cases: Case[] = [
  { name: 'view', expect: /\.html$/m, trial: (workspace) => workspace.rrr(['view']) },
];
