import { allUnless, cue } from '../cues.js';
import { CLAUSE_END, either, phrase } from '../terms.js';
import { words } from '../words.js';
import {
  ABOUT_THE_TOOL,
  asked,
  BUILDING,
  HISTORY,
  HISTORY_WORD,
  NEGATION,
  OTHER_HISTORY,
  SOFTWARE,
  THIS_WORK,
} from './common.js';

export const KEEP = words(`
  archiv*/record/recording/log/logging/save/saving/store/capture/persist/preserve/checkpoint/snapshot,
  jot/memori*/stash/journal/retain, note/noting !that,
  remember !to/when/how/what/why/me, write (this/that/it) down/up`);
const PUT = either(
  KEEP,
  `add/put/write/append/commit/dump/stick/pop/drop/promote/get/keep/enter/push/pin/file/document/summarize/summarise,
  prepare/generate/leave/create/throw/include/mention/move/copy, make !sure`,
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
  handoff/handover/hand-off $/note*/doc*/summary/for/so,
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
/** A part of the program, as in "record that field". */
const DATA = words(
  'this/that/these/those (*) field*/value*/flag*/id/ids/event*/metric*/timestamp*',
);

export const optOut = [
  cue(
    phrase(NEGATION, 2, RECORDING, 2, either(phrase(IT, either(AND_NO_MORE, 'down')), THIS_WORK)),
  ).unless(ELSEWHERE, phrase(ASKS_TO_KEEP, 3, THIS_WORK)),
  cue(phrase(NEGATION, 2, 'archive/archiving/record/recording', AND_NO_MORE)).unless(SOFTWARE),
  cue('off the record, nothing/not worth recording/archiving/saving, nothing to record/archive'),
  cue(
    phrase(
      either(
        phrase(NEGATION, 2, either(PUT, 'update/touch/go/belong')),
        'keep/leave/stay/stays … out',
      ),
      5,
      HISTORY,
    ),
  ).unless(phrase(ASKS_TO_KEEP, 3, THIS_WORK)),
  cue(phrase('no, dont need/want/write/make/add', 1, AN_ENTRY)),
];

export const archive = [
  // Into the history, by name.
  ...allUnless(
    [BUILDING, OTHER_HISTORY],
    cue(ASKS_TO_PUT, phrase('to/in/into/under (your/our)', 2, HISTORY_WORD), HISTORY).unless(
      'did/didnt/have we',
    ),
    cue(
      phrase(asked('update/amend/append/sync/refresh/correct/bring'), 4, HISTORY_WORD),
      HISTORY,
    ).unless('your/my memory $'),
    cue(
      phrase(
        'belong*/deserves/goes/worth, should/needs-to/can/must go/be, one for, want this/that/it',
        5,
        HISTORY,
      ),
      IT,
    ).unless('what/why/how/where'),
  ),
  ...allUnless(
    [BUILDING, ELSEWHERE, ABOUT_THE_TOOL, phrase(KEEP, DATA), 'session state'],
    cue(phrase(either(ASKS_TO_PUT, 'deserves/worth, ^ do'), 3, AN_ENTRY)),
    cue(phrase(WISH, 2, AN_ENTRY), THIS_WORK).unless(SOFTWARE, 'find/where/from'),
    // What was done here, or something for later.
    cue(phrase(ASKS_TO_KEEP, 4, THIS_WORK)),
    cue(
      either(
        ASKS_TO_KEEP,
        phrase(ASKS_TO_PUT, 2, 'note/notes/record/entry/summary/somewhere/mind'),
      ),
      LATER,
    ).unless(phrase(KEEP, 'the/a/an', 2, SOFTWARE)),
    cue(phrase(asked('summarize/summarise/recap'), 3, THIS_WORK), LATER),
    cue(phrase(ASKS_TO_PUT, IT), LATER).unless(SOFTWARE),
    cue(phrase(ASKS_TO_KEEP, 3, 'we/weve/our, i prefer/like/want/always/never')).unless(
      phrase(SOFTWARE, 9, 'we/our'),
      'log/save/store … we, ?, need/should/can/could, remember we',
    ),
    cue(phrase(ASKS_TO_KEEP, IT, AND_NO_MORE), THIS_WORK),
    cue(`dont/never forget/lose this/that/what, make sure … recorded/archived/remembered/written-down,
      make sure … in/into the (project) history/knowledge !file`),
    // Verbs that need no more.
    cue(
      phrase(asked('archive/record/remember/memorize/memorise/log/note'), IT, AND_NO_MORE),
    ).unless(phrase(SOFTWARE, 9, 'log'), 'if/when/error*/exception/warning'),
    cue(phrase(asked('archive/archiving'), AND_NO_MORE)).unless(SOFTWARE, 'tar/zip/error'),
    cue(
      asked(
        `note/jot/write/put/take (this/that/it/these/something) down, note/jot/write this/that/these/our/the * (*) down,
        make/take/keep a note/record $/of/that/about/for/to/somewhere/please, commit this/that/it to memory,
        remember that/$ !?, record that, log that were/we/weve/i/im, record/archive/log (this) :`,
      ),
    ).unless('?, when/while you, so fix/use/change/add/update/adjust/handle'),
    cue('worth remembering/recording/archiving/noting-down/writing-down').unless(NEGATION, '?'),
    cue(
      phrase(
        either(asked('get/have/keep'), WISH),
        either(IT, THIS_WORK),
        1,
        'archived/recorded/logged/saved/noted/remembered/captured/written-down, on record',
      ),
    ),
  ),
  // Amending what was just written.
  cue(
    LATEST_ENTRY,
    'amend/missing/missed/forgot/left-out/add/append/correct/update/wrong/fix/include/mention',
  ).unless(phrase('record/entry', 3, SOFTWARE), BUILDING),
];
