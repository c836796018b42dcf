import { cue } from '../cues.js';
import { CLAUSE_END, either, phrase } from '../terms.js';
import { words } from '../words.js';
import {
  ABOUT_THE_TOOL,
  ANY_HISTORY,
  asked,
  BUILDING,
  HISTORY,
  NEGATION,
  OTHER_HISTORY,
  SOFTWARE,
  THIS_WORK,
} from './common.js';

export const KEEP = words(`
  archiv*/record/recording/log/logging/save/saving/store/capture/persist/preserve/checkpoint/snapshot,
  jot/memori*/stash/bank/enshrine/chronicle/journal/retain/immortalize, note/noting !that,
  remember !to/when/how/what/why/me, write (this/that/it) down/up`);
const PUT = either(
  KEEP,
  `add/put/write/append/commit/dump/stick/pop/drop/promote/get/keep/enter/push/pin/file/document/summarize/summarise,
  leave/create/throw/tack/slip/flush/include/mention/move/copy, make !sure`,
);
const IT = words(
  'this/that/it/these/those (one/all/bit/part), all (of) this/that/it, everything/anything',
);
export const AND_NO_MORE = either(
  CLAUSE_END,
  'please/now/first/before/so/for/then/and/somewhere/too/yet/thanks/anywhere',
);
const AN_ENTRY = words(`
  history/session/archive entry/record/note, session log/summary, record/note of this/that/these/what/today,
  handoff/handover/hand-off (note/notes),
  a/an/new entry/record/lesson/gotcha :/$/saying/about/covering/summarizing/summarising/describing/explaining`);
/** Correcting this one record is archiving, not maintenance. */
export const LATEST_ENTRY = words(`
  last/latest/that/previous/todays (history) record/entry !in/of,
  record/entry/archive you (just) wrote/made/saved/added/archived/logged`);
const ELSEWHERE = words(`
  to/in/into/as/on a/an/the/our/this/that !next (*) readme/doc/docs/document/comment/pr/ticket/issue/changelog,
  to/in/into/as/on a/an/the/our/this/that !next (*) wiki/plan/table/database/db/console/variable/cookie/gif,
  to/in/into/as/on a/an/the/our/this/that !next (*) video/pdf/output/response/store/folder/directory/struct/cache/config,
  to/in/into/as a/an/the/this (new/temp/separate/text/markdown/log) file, debug/info/warn/error level,
  to/in/into/as/under _/redis/disk/s3/stdout/stderr/sentry/linear/jira/notion/slack/markdown/json/docs/git`);
const LATER = words(`
  future/later/next/other/new/another/fresh/tomorrows session*/chat*/conversation*/agent*/person,
  next time, for later/the-future/posterity/tomorrow/good/codex/claude, future reference/you/me/us/self/work,
  long term, going forward, from now on, permanently/permanent/forever, standing rule/decision, across sessions,
  dont/never/wont/not/nobody … forget*/lose/repeat*/rediscover*/lost/explain/relearn/again/figure/redo,
  for the record, codex/claude/whoever/tomorrow … take/takes/pick/picks/know/knows/continue/resume,
  can pick/resume/continue, handing … to/over,
  before i/we/you clear/compact/close/forget/lose/quit/leave/go/stop/switch,
  about/going to clear/compact/switch/close/restart, compact*, context … full/low/out, out of context`);

const ASKS_TO_KEEP = asked(KEEP);
export const ASKS_TO_PUT = asked(PUT);
const WISH = words('i/id/we/wed (would) want/like/need');
const RECORDING = words(
  'record/recording/archive/archiving/save/saving/log/logging/note/store/remember/write',
);
const NOT_A_REQUEST = [BUILDING, ELSEWHERE, ABOUT_THE_TOOL];

export const optOut = [
  cue(
    phrase(NEGATION, 2, RECORDING, 2, either(phrase(IT, either(AND_NO_MORE, 'down')), THIS_WORK)),
  ).unless(ELSEWHERE, phrase(ASKS_TO_KEEP, 3, THIS_WORK)),
  cue(phrase(NEGATION, 2, 'archive/archiving/record/recording', AND_NO_MORE)).unless(SOFTWARE),
  cue('off the record, nothing/not worth recording/archiving/saving, nothing to record/archive'),
  cue(
    ANY_HISTORY,
    phrase(
      either(
        phrase(NEGATION, 2, either(PUT, 'update/touch/go/belong')),
        'keep/leave/stay/stays … out',
      ),
      5,
      HISTORY,
    ),
  ).unless(phrase(ASKS_TO_KEEP, 3, THIS_WORK)),
  cue(ANY_HISTORY, phrase('no, dont need/want/write/make/add', 1, AN_ENTRY)),
];

export const archive = [
  // Into the history, by name.
  cue(
    ANY_HISTORY,
    ASKS_TO_PUT,
    phrase('to/in/into/under (your/our)', 2, ANY_HISTORY),
    HISTORY,
  ).unless(BUILDING, OTHER_HISTORY, 'did/didnt/have we'),
  cue(
    ANY_HISTORY,
    phrase(asked('update/amend/append/sync/refresh/correct/bring'), 4, ANY_HISTORY),
    HISTORY,
  ).unless(BUILDING, OTHER_HISTORY, 'your/my memory'),
  cue(
    ANY_HISTORY,
    phrase(
      'belong*/deserves/goes/worth, should/needs-to/can/must go/be, one for, want this/that/it',
      5,
      HISTORY,
    ),
    IT,
  ).unless(BUILDING, 'what/why/how/where'),
  cue(
    either(ANY_HISTORY, 'lesson/gotcha, handoff/handover for'),
    phrase(either(ASKS_TO_PUT, 'deserves/worth, ^ do'), 3, AN_ENTRY),
  ).unless(...NOT_A_REQUEST),
  cue(ANY_HISTORY, phrase(WISH, 2, AN_ENTRY), THIS_WORK).unless(
    ...NOT_A_REQUEST,
    SOFTWARE,
    'find/where/from',
  ),
  cue('^ history/session/memory update/entry/save/archive/checkpoint $/please/now/time'),
  // What was done here, or something for later.
  cue(phrase(ASKS_TO_KEEP, 4, THIS_WORK)).unless(...NOT_A_REQUEST),
  cue(
    either(ASKS_TO_KEEP, phrase(ASKS_TO_PUT, 2, 'note/notes/record/entry/summary/somewhere/mind')),
    LATER,
  ).unless(...NOT_A_REQUEST, phrase(KEEP, 'the/a/an', 2, SOFTWARE)),
  cue(phrase(ASKS_TO_PUT, IT), LATER).unless(...NOT_A_REQUEST, SOFTWARE),
  cue(phrase(ASKS_TO_KEEP, 3, 'we/weve/our, i prefer/like/want/always/never')).unless(
    ...NOT_A_REQUEST,
    phrase(SOFTWARE, 9, 'we/our'),
    'log/save/store … we, ?, need/should/can/could, remember we',
  ),
  cue(phrase(ASKS_TO_KEEP, IT, AND_NO_MORE), THIS_WORK).unless(...NOT_A_REQUEST),
  cue(
    phrase('make-sure/ensure/want/let/tell', 3, LATER, 3, 'know/knows/remember*/aware/have/has'),
  ).unless(BUILDING),
  cue(`dont/never forget/lose this/that/what, make sure … recorded/archived/remembered/written-down,
      make sure … in/into the (project) history/knowledge !file`).unless(...NOT_A_REQUEST),
  // Verbs that need no more.
  cue(phrase(asked('archive/record/remember/memorize/memorise/log/note'), IT, AND_NO_MORE)).unless(
    ...NOT_A_REQUEST,
    phrase(SOFTWARE, 9, 'log'),
    'if/when/error*/exception/warning',
  ),
  cue(phrase(asked('archive/archiving'), AND_NO_MORE)).unless(SOFTWARE, 'tar/zip/error'),
  cue(
    asked(
      `note/jot/write/put/take (this/that/it/these/something) down,
        note/jot/write this/that/these/our/the * (*) down,
        make/take/keep a note/record $/of/that/about/for/to/somewhere/please, commit this/that/it to memory,
        remember that/$ !?, record that, log that were/we/weve/i/im, record/archive/log (this) :`,
    ),
  ).unless(...NOT_A_REQUEST, '?, when/while you, so fix/use/change/add/update/adjust/handle'),
  cue(phrase('want/put/get/keep', 3, 'on (the) record/file $')).unless(...NOT_A_REQUEST),
  cue('worth remembering/recording/archiving/noting-down/writing-down').unless(NEGATION, '?'),
  cue(
    phrase(
      either(asked('get/have/keep'), WISH),
      either(IT, THIS_WORK),
      1,
      'archived/recorded/logged/saved/noted/remembered/captured/written-down',
    ),
  ).unless(...NOT_A_REQUEST),
  cue(
    'should/must/needs-to/ought-to be/get archived/recorded/remembered/written-down $/for/so/somewhere',
    either(THIS_WORK, '^ this/that should/must/needs'),
  ).unless(...NOT_A_REQUEST),
  // Amending what was just written.
  cue(
    ANY_HISTORY,
    LATEST_ENTRY,
    'amend/missing/missed/forgot/left-out/add/append/correct/update/wrong/fix/tack/extend/include/mention/put',
  ).unless(phrase('record/entry', 3, SOFTWARE), BUILDING),
];
