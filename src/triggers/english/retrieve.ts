import { allUnless, cue } from '../cues.js';
import { atLeast, CLAUSE_END, either, noLongerThan, phrase } from '../terms.js';
import { words } from '../words.js';
import {
  ABOUT_THE_TOOL,
  asked,
  BUILDING,
  HISTORY,
  LOOK,
  NEGATION,
  OTHER_HISTORY,
  QUESTION,
  SOFTWARE,
} from './common.js';
import {
  AGREE,
  BEFORE,
  DELIBERATE,
  DID,
  DID_WE,
  EARLIER,
  EARLIER_SESSION,
  FINDING,
  JUST_NOW,
  KEPT_FINDING,
  MEMORY,
  TRACE,
  VERDICT,
  WE_DELIBERATED,
  WE_DID,
} from './past.js';

export const RESUME = words(`
  resume/resuming/continue/continuing/finish/revisit/recap, pick/picking … (back) up, carry on,
  get/go/going/come back to, keep going/working, back to/on`);
export const NUMBERED_TASK = words('task/tasks/story/ticket/milestone #');
const ON_RECORD = words(`
  any/anything/something/whats/notes … on-record/on-file/recorded/archived/written-down/noted,
  have/did we/you (ever) logged/recorded/noted/archived/write-down/note, do we/you have (any/a) notes/record,
  have/did we/you (ever) save*/record*/log*/archive*/note* anything/something about/on,
  is/was there a/any record/note/notes/mention of/on/about, theres/there-is/find an/a/the entry/record/note about/on`);
const CATCH_UP = words(`
  catch/bring/get yourself up, catch me up, refresh/brief me on,
  where are we at/with/on, where things-stand/do-things-stand, up to speed, me up to date, fill me in, state of things/play,
  long time $, been a while, back from vacation/holiday/pto/leave/a,
  whats/what-has been happening/going-on, whatever/what-ever happened with/to, look/looking/think back at/on/to/over,
  whats/has/thats (been) happened/done/decided/tried … so-far/project/lately/recently,
  what/whatever/everything/anything (do) we (already) know/have on/about, what did/have i ask/asked/tell/told/say/said,
  load/restore/reload/recover (the/our/your) project/previous/saved/earlier context, timeline/backstory of/on`);
const RECOLLECTION = words(`
  refresh/jog my/your memory, remind me what/why/how/where/which/when/who/of/about, do/dont you remember/recall,
  remember when/how/what/why we, remember that/the … we/from,
  ^ recall !is/was/and/at/of/on/*ed/#, ring/rings a bell, deja vu, been here before,
  feels/looks/sounds/seems (*) familiar, has/did/hasnt this … before $,
  happened/broke/bit/failed/seen/came-up (*) (*) before $`);
const HALF_SURE = words(
  'i (*) remember/recall/forget/forgot/swear/know/thought/think, pretty sure, iirc',
);
const WHY_SO = words(`
  why did we, whyd/howd/whered/whatd we, how come we, who decided/chose, who made the/that call/decision,
  why/when/how was/were … (*) decided/chosen/rejected/dropped/fixed/solved/resolved/abandoned/picked,
  was/were/has … (ever/been) considered/discussed/evaluated/tried/decided/rejected/ruled-out,
  what was decided/agreed, there was a (good) reason, history/story behind`);
const MET = words(
  'tried/see/seen/hit/run-into/dealt/had/why/come-across/been/encounter*/told/ask*/mention*/solved/fixed/look*',
);

const ASKING = either(QUESTION, asked(LOOK));
export const BACK_THEN = either(EARLIER, EARLIER_SESSION);
export const SHORT = noLongerThan(140);
/** The sessions or dates are data in the software being built. */
export const PRODUCT_DATA = words(
  'user/users/hook*/branch/checkpoint*/id/order*/sales/chart/report/page/screen',
);
const NOT_OURS = either(BUILDING, ABOUT_THE_TOOL, OTHER_HISTORY);

export const retrieve = [
  // The history, by name.
  cue(HISTORY, either(LOOK, QUESTION)).unless(NOT_OURS, phrase(NEGATION, 5, HISTORY)),
  cue(HISTORY, 'from/per/in the/our/your, theres/there-is/there-was').unless(
    NOT_OURS,
    SOFTWARE,
    NEGATION,
  ),
  cue(CATCH_UP).unless(BUILDING, 'upload*/download*/user/users/draw/chart'),
  cue(SHORT, phrase(asked(RESUME), 3, NUMBERED_TASK)),
  // An earlier time, and something about the work then.
  cue(phrase(WE_DELIBERATED, 5, BACK_THEN)),
  cue(EARLIER, either(DID_WE, WE_DELIBERATED, VERDICT)).unless(BUILDING, 'git/commit/commits'),
  ...allUnless(
    [BUILDING, PRODUCT_DATA],
    cue(
      EARLIER_SESSION,
      either(
        WE_DELIBERATED,
        FINDING,
        DID_WE,
        'any/anything, what did/was/happened, we/you were/had',
      ),
    ),
    cue(phrase(asked(LOOK), 6, EARLIER_SESSION)),
  ),
  ...allUnless(
    [BUILDING, JUST_NOW],
    cue(ON_RECORD).unless('user/users/table/db/database'),
    cue(RECOLLECTION),
    cue(HALF_SURE, either(WE_DELIBERATED, 'why/how/what we'), either(ASKING, BEFORE, MEMORY)),
    cue(phrase('what/whats/which/where', 5, BACK_THEN, CLAUSE_END)).unless(SOFTWARE),
    cue(
      EARLIER,
      either(WE_DID, FINDING),
      either(ASKING, 'go-with/stick/need/use/same/again/apply/follow/reuse'),
    ),
    cue(EARLIER, `we/weve/codex/claude/you (and) (*) !need ${DID}`),
    cue(
      WE_DELIBERATED,
      either(asked(LOOK), BEFORE, 'what/whats/why/how/which/remind, i feel/believe'),
    ),
    cue(phrase(asked(LOOK), 'the/our', VERDICT, 'on/about/behind/regarding')),
    // Hints that add up, in a prompt too short for them to meet by chance.
    cue(SHORT, BACK_THEN, atLeast(2, WE_DID, DID_WE, FINDING, MEMORY, TRACE, ASKING)).unless(
      PRODUCT_DATA,
    ),
    cue(
      SHORT,
      ASKING,
      either(MEMORY, VERDICT, 'we/our'),
      atLeast(
        2,
        either(WE_DID, DID_WE),
        BEFORE,
        MEMORY,
        either(VERDICT, TRACE, 'reason/workaround'),
      ),
    ),
  ),
  // What was decided, and why.
  ...allUnless(
    [JUST_NOW],
    cue(WHY_SO),
    cue(phrase(asked(LOOK), 3, 'last/latest/recent/newest (*) records/entries $')),
    cue(phrase(DID_WE, 2, AGREE)),
    cue(phrase(DID_WE, 12, BEFORE), either(DELIBERATE, MET)),
    cue(phrase(QUESTION, 5, DID_WE, 2, DELIBERATE)).unless('did/didnt you, have to'),
    cue(phrase('what/why/how/which/when/where', 5, 'did/had we !miss/break/get/lose')).unless(
      'wrong',
    ),
    cue(phrase(asked(LOOK), 3, 'what/why/how/when/where', WE_DID)).unless('you/i, we * to'),
    cue(
      phrase('what/which/where was/were, whats/find that', 5, `we !need ${DID}/didnt/couldnt/set`),
    ),
    cue(
      phrase(
        'what was/were/is, whats, was/is there a/any, do we have',
        3,
        either(VERDICT, 'findings/workaround/outcome'),
      ),
    ),
    cue(phrase(either(LOOK, QUESTION, '^ is this/that'), 6, KEPT_FINDING)),
  ),
];
