import { cue, type CueTable } from '../cues.js';
import { CLAUSE_START, either, phrase } from '../terms.js';
import { AND_NO_MORE, archive, KEEP, optOut } from './archive.js';
import { ABOUT_THE_TOOL, asked, LOOK, QUESTION, THIS_WORK } from './common.js';
import { conclude } from './conclude.js';
import { CLUTTER, maintain, TIDY } from './maintain.js';
import { requests } from './requests.js';
import { RESUME, retrieve } from './retrieve.js';

export const englishCues: CueTable = {
  ...requests,
  optOut,
  maintain,
  'explicit-archive': archive,
  retrieve,
  'auto-archive': conclude,
  afterCommand: {
    none: [
      cue(
        either(
          ABOUT_THE_TOOL,
          '^ help $, ^ is/does/doesnt/isnt/keeps/didnt not/this/it/nothing/work*/broken/fail*/show*',
        ),
      ),
    ],
    'explicit-archive': [
      cue(phrase(CLAUSE_START, 1, KEEP)).unless(TIDY, '?'),
      cue(phrase('summarize/summarise/recap', 2, 'this/today/todays')),
    ],
    maintain: [
      cue(asked(TIDY)).unless(THIS_WORK),
      cue(
        either('maintenance/housekeeping/cleanup, full *', CLUTTER),
        either(TIDY, '^ remove/drop/delete/mark/fix/check'),
      ).unless(THIS_WORK),
    ],
    retrieve: [
      cue(either(asked(either(LOOK, RESUME, 'query/catch')), phrase(CLAUSE_START, QUESTION), '?')),
    ],
  },
  runsCommand: [
    cue(phrase(asked('run/use/call/do/invoke/trigger'), 1, 'thecommand')).unless(ABOUT_THE_TOOL),
    cue(phrase(asked('thecommand'), AND_NO_MORE)).unless(QUESTION),
  ],
};
