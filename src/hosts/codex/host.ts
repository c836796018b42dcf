import type { Host } from '../host.js';
import { codexFolder } from './folders.js';
import { headless } from './headless.js';
import { instructions } from './instructions.js';
import { tools } from './tools.js';

/** Matches whether the metadata is an object or a string of JSON. */
const readOnlySandbox = /sandbox_mode\W+read.?only/i;

export const codex: Host = {
  name: 'Codex',
  sessionVariable: 'CODEX_SESSION_ID',
  clientName: /^codex/i,
  // Codex calls a writing tool even under `-s read-only`, and says so only here.
  isReadOnlyCall: (meta) =>
    readOnlySandbox.test(JSON.stringify(meta['x-codex-turn-metadata'] ?? null)),
  threadOf: ({ threadId }) => (typeof threadId === 'string' ? threadId : undefined),
  userFolder: codexFolder,
  tools,
  instructions,
  headless,
  loadSettings: async () => (await import('./settings.js')).settings,
  loadTranscripts: async () => (await import('./transcripts.js')).transcripts,
};
