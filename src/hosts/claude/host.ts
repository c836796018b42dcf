import type { Host } from '../host.js';
import { claudeFolder, launchFolderVariable } from './folders.js';
import { headless } from './headless.js';
import { instructions } from './instructions.js';
import { tools } from './tools.js';

export const claude: Host = {
  name: 'Claude Code',
  sessionVariable: 'CLAUDE_CODE_SESSION_ID',
  launchFolderVariable,
  clientName: /^claude[- ]code/i,
  userFolder: claudeFolder,
  tools,
  instructions,
  headless,
  loadSettings: async () => (await import('./settings.js')).settings,
  loadTranscripts: async () => (await import('./transcripts.js')).transcripts,
};
