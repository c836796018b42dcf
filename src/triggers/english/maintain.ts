import { cue } from '../cues.js';
import { either, notAfter, phrase } from '../terms.js';
import { words } from '../words.js';
import { ASKS_TO_PUT, LATEST_ENTRY } from './archive.js';
import {
  ABOUT_THE_TOOL,
  asked,
  BUILDING,
  HISTORY,
  HISTORY_WORD,
  LOOK,
  NEGATION,
  OTHER_HISTORY,
  SOFTWARE,
  THIS_WORK,
} from './common.js';

export const TIDY = words(`
  tidy*/clean/cleaning/cleanup/dedup*/de-dup*/audit/consolidat*/merge/prune/pruning/compact/condense,
  organize/organise/reorg*/restructure/redistil*/distil*/rebuild/regenerate/rederive/rewrite/resort/reorder/redo,
  re derive/extract/summarize/summarise/sort,
  maintain/maintenance/housekeeping/declutter/overhaul/sweep/scrub/trim/purge,
  weed/reconcile/slim/tighten/collapse/combine/sanitize/compress/shrink/redact/validate/repair, sort (*) out,
  full/health/consistency/sanity pass/check/review, once over, bring everything/it-all up to date`);
export const CLUTTER = words(`
  duplicat*/dupe*/redundant/repeat*/overlap*/stale/outdated/obsolete/superseded/contradict*/conflicting,
  mess/messy/bloat*/fragment*/placeholder*/unwieldy/cruft/junk/noise/inconsisten*/secrets/leaked/sensitive,
  credentials/passwords/api-keys/identical/repetitive/scattered/disorgani*/huge,
  wrong/empty/clutter*/unreadable/reversed/overturned, same thing/topic/decision, a mess,
  out of date/order/hand/control, too long/big, no longer, arent/isnt/not current/true/valid,
  still true/valid/hold*/accurate`);

const EDIT = words('fix/remove/delete/drop/mark/flag/strip/cut/retire/get-rid/throw-out/toss');
const FROM_EVERYTHING = words(
  'from scratch, from/using/against (the) all/every/whole/full/entire … histor*/record*/entr*',
);
const NOT_A_REQUEST = [
  BUILDING,
  ABOUT_THE_TOOL,
  OTHER_HISTORY,
  phrase(NEGATION, 2, TIDY),
  'did/didnt/have we',
];

export const maintain = [
  cue(phrase(asked(TIDY), 7, HISTORY)).unless(
    BUILDING,
    OTHER_HISTORY,
    phrase(THIS_WORK, 'into/to/in'),
  ),
  cue(
    HISTORY,
    either(asked(TIDY), phrase('needs/need/use/do/run/due/give/time-for', 5, TIDY)),
  ).unless(
    ...NOT_A_REQUEST,
    phrase(ASKS_TO_PUT, 5, HISTORY),
    phrase(LOOK, 3, HISTORY, 'for/about/on'),
    'squash/commits',
  ),
  cue(HISTORY, CLUTTER).unless(
    ...NOT_A_REQUEST,
    phrase(ASKS_TO_PUT, 5, 'to/in/into', 2, HISTORY_WORD),
    'why/about-the',
    LATEST_ENTRY,
  ),
  cue(
    HISTORY,
    asked(EDIT),
    'all/every/whole/entire/anything/any/whatever/everything/entries/ones',
  ).unless(...NOT_A_REQUEST),
  cue(
    'entries/notes/records',
    'topic*/decision*/conclusion*/superseded/sessions/lessons',
    either(asked(TIDY), asked(EDIT)),
    either(CLUTTER, TIDY),
  ).unless(...NOT_A_REQUEST, SOFTWARE),
  cue(HISTORY, phrase(asked('refresh/update'), 4, 'knowledge', 2, FROM_EVERYTHING)).unless(
    ...NOT_A_REQUEST,
  ),
  cue(
    notAfter(SOFTWARE, 0, 'redistil*, re distil*, history maintenance/cleanup/audit/housekeeping'),
  ).unless(NEGATION, ABOUT_THE_TOOL),
];
