import { cue } from '../cues.js';
import { CLAUSE_END, either, noLongerThan, notAfter, phrase, twice } from '../terms.js';
import { words } from '../words.js';
import { asked, BUILDING, NEGATION, QUESTION } from './common.js';

const UNIT_OF_WORK =
  'phase/milestone*/sprint*/stage/task/feature/project/work/ticket/story/migration/refactor/release/investigation';

const SIGN_OFF = words(`
  call/calling it/this a-day/a-night/here/done/quits/there/good, thats/its a wrap,
  done/enough/it/all/everything/stop*/good/finished/here/there for today/tonight/the-day/the-night/the-week/this-session,
  thats/that-is/thatll-be it/all/everything/enough (i-needed/for-now/from-me/then) $/thanks/today/for-today/here,
  thatll do, wrap/wrapping (it/this/things) up $/here/now, signing/logging off, see you/ya, good night, goodnight/goodbye/bye,
  talk/catch (to) (you) later/tomorrow/soon, gotta/have-to/got-to/need-to run/go/sleep $,
  off/heading/going to bed/lunch/sleep/dinner, im off/out $, to turn in $,
  were/we-are/im/i-am (all) done/finished/set/good $/here/with/thanks/for-now/now, all done/set/sorted $/here,
  done for now, pick/continue … tomorrow/monday/next-week,
  lets/well/can/ill/gotta/have-to/need-to stop/end/finish/leave-it/pause here/there/now/$,
  thanks for everything/today/all/the-help/your-help, stopping point/here, end/ending (of) (the/this) day/session $/here,
  nothing else/more/left $/to-do/from/for/today`);
const CLOSED = words(`
  that/this/which concludes/wraps/completes/closes/finishes, close/closing this/it/that out, case closed,
  can close/resolve the/this ticket/issue/incident, ticket/incident closed/resolved, behind us,
  ${UNIT_OF_WORK} (#/one/two) (is) (now/officially/all/fully) done/complete/completed/finished/over/delivered/closed $/and/now,
  mark/marking/consider it/this/that (as) done/complete/resolved/closed/settled`);
const SETTLED = words(`
  final decision/answer/call, decision/decisions (is) made/final, thats/its/this-is settled/final/decided,
  ^ final/settled/decided (then) $, settles it, lock/locking it/that/this in, end of discussion/story,
  no more debate/discussion/back-and-forth, ship it, shipping it/this $, ^ decision :,
  were/well going/go/sticking/stick/staying with … for-good/final/then`);
const SOLVED = words(`
  that/this/it/which fixed/solved/did/resolved/nailed/fixes/solves it/the-trick/the-bug/the-issue/the-problem,
  that/this/it/which does/resolves/sorted/cracked it/the-trick/the-bug/the-issue/the-problem,
  works/working/fixed/passes/passing/green/stable/gone now, now (it) works, finally works/working/fixed/green,
  problem/bug/issue/leak/crash*/error*/flakiness/mystery (is/are) solved/fixed/gone/resolved/squashed,
  that/it was (indeed) the root-cause/culprit/problem/issue/bug/cause/fix, all along $,
  went smooth*/well/fine/great/without/through, got/have/theres/thats our/the/my answer $,
  confirmed/verified fixed/working/it/the-fix/on/in, fix/root-cause (is) confirmed/verified/works/worked/holds/held,
  works/worked perfectly/great/like-a-charm/end-to-end, everything works/checks-out`);
const DELIVERED = words(`
  merged/deployed/shipped/released/published/signed-off, is/are/went/its/were out/live/in-prod/in-production,
  all (the) (*) green/pass/passing/passed`);
const SUCCESS = either(
  SOLVED,
  DELIVERED,
  `works/worked/fixed/solved/resolved/sorted/verified/confirmed/tested/validated/landed/approved/accepted,
  finished/complete/completed/done/lgtm, pass/passes/passed/passing/green/healthy/stable/clean/matches/succe*/gone,
  without (a/any) incident/issue*/error*/problem*, no more/regressions/errors/issues, down/dropped to/from,
  back to normal, all good, as expected, look/looks good/great/right/fine, exactly what, cant repro*, that was it`,
);
const THANKS = words(
  'thanks/thank-you/cheers/appreciate*, nice/great/good work/job/one/stuff/session, well done',
);
const DELIGHT = words(
  'perfect/awesome/brilliant/excellent/beautiful/finally/phew, love it, ^ nice/great/sweet/lovely/yay/woo* $',
);

/** An outcome that ends its clause is reported, where one inside it is usually part of a description. */
const REPORTED = phrase(
  `solved/resolved/sorted/verified/confirmed/fixed/finished/complete/closed/approved/shipped/live/gone/green,
  last/final (*) done`,
  either(CLAUSE_END, 'and/now'),
);

const UNFINISHED = words(`
  but !finally/its-fixed/its-done/its-working/it-works/we-got-there,
  still/yet/however/except/though/almost/nearly/wait/wonder, not/isnt/arent/doesnt/didnt/wasnt/dont,
  cant !repro*, fail/fails/failing/failed/broken/wrong,
  if/once/until/when/unless/before/maybe/might/should/probably/seems`);
const MORE_WORK = either(
  `next !week/time, can/could you, one more,
  need/needs to !run/go/head/sleep/stop-here/stop-for, now the/for/lets/we/onto, on to the next,
  lets !call/finish/wrap/stop/end/leave/close/pick/ship/lock/go-with/continue/park/pause`,
  asked(`add/fix/make/write/update/change/remove/run/check/create/implement/refactor/rename/do-the/start/try/commit,
  push/open/look/review/show,
  explain/print/move/use/put/delete/test/keep/address/merge/rebase/display/return/set/give/tell/pull/switch,
  draft/bump/send, continue !tomorrow/monday/next`),
);
const GOING_ON = ['?', MORE_WORK, BUILDING];
const NOT_OVER = [...GOING_ON, UNFINISHED];

export const conclude = [
  cue(
    notAfter(
      either(NEGATION, 'before/when/once/if/until/after/say/says'),
      3,
      either(SIGN_OFF, CLOSED),
    ),
  ).unless(...GOING_ON),
  cue(SETTLED).unless(
    '?, next, now the/lets',
    BUILDING,
    asked('implement/start/write/build/go-ahead/add/update'),
    'not yet/final/settled, before/if',
  ),
  cue(either(SOLVED, REPORTED)).unless(...NOT_OVER, '^ how/why/what/is/was/are/did/does'),
  cue(either(THANKS, DELIGHT), SUCCESS).unless(...NOT_OVER),
  cue(THANKS, 'thats/that/its/we/weve/were/today/everything/now/all').unless(
    ...NOT_OVER,
    QUESTION,
    'makes sense, helps/helpful/clear',
  ),
  cue(twice(SUCCESS)).unless(...NOT_OVER, QUESTION),
  cue(noLongerThan(30), DELIVERED).unless(...NOT_OVER, QUESTION, 'i'),
];
