import * as v from 'valibot';
import { gatherPageData } from '../viewer/gather-page-data.js';
import { openInBrowser } from '../viewer/open-in-browser.js';

import { pagePath, savePage } from '../viewer/save-page.js';
import { noteDryRun } from './dry-run.js';
import { dryRun, flag, text } from './fields.js';
import { defineOperation } from './operation.js';

export const operation = defineOperation({
  summary: 'Write the history as one HTML page, and open it',
  example: 'rrr view --out history.html',
  input: v.strictObject({
    out: text('Where to write the page; by default in your cache folder'),
    open: flag('Open the page when run from a terminal (on; --no-open turns it off)'),
    dryRun,
  }),

  async run({ out, open = true, dryRun }, { project, atTerminal }) {
    const path = pagePath(project.root, out);
    const data = await gatherPageData(project);
    if (!dryRun) {
      const { pageHtml } = await import('../viewer/page-html.js');
      savePage(path, pageHtml(data));
      if (open && atTerminal?.()) openInBrowser(path);
    }
    const records = data.records.filter(({ other }) => !other).length;
    return { path, records, knowledge: data.knowledge.length, warnings: data.warnings, dryRun };
  },

  render: ({ path, dryRun }) => noteDryRun(dryRun, path),
});
