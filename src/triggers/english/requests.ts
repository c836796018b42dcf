import { allUnless, cue } from '../cues.js';
import { either, noLongerThan, phrase } from '../terms.js';
import { words } from '../words.js';
import { LATEST_ENTRY } from './archive.js';
import { asked, BUILDING, HISTORY, OTHER_HISTORY, SOFTWARE } from './common.js';
import { EARLIER_SESSION } from './past.js';
import { BACK_THEN, NUMBERED_TASK, PRODUCT_DATA, RESUME, SHORT } from './retrieve.js';

const WE = 'we/i/you/codex/claude';
const SAVED = words(
  `what/whatever/everything/anything we/weve/you/youve (just) saved/recorded/archived/noted`,
);
const DELETE = asked('forget/delete/remove/erase');
const WRITE = asked('write/draft/update/generate/prepare/give/make/need');
const LEFT_OFF = words(`
  where/wherever (did/had/have) ${WE} (last) leave/left/stop/stopped/get-to/got-to, where were-we/was-i,
  how far (along) did/had/have/were ${WE}, what were/was/have ${WE} (been) working/doing/in-the-middle,
  last thing we did/were/*ed, picking/pick … back up`);
const BY_A_HOST = words(
  'codex/claude (code) was/started/left/stopped/hit/ran, from/for codex/claude',
);

/** The requests that call for one particular tool or list. */
export const requests = {
  undo: allUnless(
    [SOFTWARE],
    cue(
      asked('undo/revert/retract, take (it/that) back'),
      either(LATEST_ENTRY, SAVED, 'that/last archive'),
    ),
    cue(phrase(DELETE, 1, LATEST_ENTRY), either(HISTORY, 'you')),
  ),
  forget: allUnless(
    [BUILDING, OTHER_HISTORY, 'duplicat*/stale/outdated/all'],
    cue(phrase(DELETE, 1, SAVED)),
    cue(phrase(DELETE, 2, 'record/entry/lesson about/on'), either(HISTORY, 'forget')),
  ),
  'catch-up': allUnless(
    [BUILDING, SOFTWARE],
    cue(phrase(asked('backfill, catch up'), HISTORY)),
    cue(asked('catch the history up')),
    cue(asked('fill/import/backfill/populate'), EARLIER_SESSION, HISTORY),
  ),
  branch: [
    cue(SHORT, phrase(WRITE, 3, 'pr/mr/pull-request description/summary/body')).unless(BUILDING),
    cue('what did/have we … on/in this branch'),
  ],
  unfinished: allUnless(
    [BUILDING, SOFTWARE],
    cue(
      SHORT,
      `whats/what-is/anything still open/pending/unfinished/outstanding $/here/on/from/in,
      whats/what-is/anything left/unfinished/outstanding $/to-do/on-this-project, what remains to,
      list/show/any/what … open/unfinished/outstanding items/work/tasks`,
    ),
  ),
  period: allUnless(
    [BUILDING, 'sales/revenue/query/email/cron/template'],
    cue(phrase(WRITE, 3, 'weekly/daily/monthly/standup/sprint/weeks report/update/summary/notes')),
    cue(
      'what did/have we/i (get) do/done/ship*/finish*/work*/accomplish* (on) this/last/yesterday/today/since',
    ),
    cue('summarize/summarise/recap (the/our) this/last week*/month*/sprint*'),
  ),
  resumes: allUnless(
    [BUILDING, 'upload*/download*/draw/chart/user/users'],
    cue(LEFT_OFF),
    cue(asked(either(RESUME, 'take over')), either(BACK_THEN, BY_A_HOST)).unless(
      PRODUCT_DATA,
      'git/commit/commits',
    ),
  ),
  bareContinue: [
    cue(
      noLongerThan(30),
      asked('continue/resume/proceed/carry-on/go-on/keep-going (working/the-work/it) $/please'),
    ),
    cue(SHORT, phrase(asked(RESUME), 3, NUMBERED_TASK)),
  ],
};
