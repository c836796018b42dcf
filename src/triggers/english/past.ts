import { either } from '../terms.js';
import { words } from '../words.js';

const MONTH = 'january/february/march/april/june/july/august/september/october/november/december';
const SHORT_MONTH = 'jan/feb/aug/sept/oct/nov/dec';
const WEEKDAY = 'monday/tuesday/wednesday/thursday/friday/saturday/sunday';
const SEASON = 'spring/summer/autumn/fall/winter/weekend/may/q1/q2/q3/q4';
const FORMER = 'last/previous/earlier/prior/past/old/older';
const SESSION = 'session/sessions/chat/chats/conversation*/discussion*';

export const EARLIER_SESSION = words(`
  ${FORMER}/another/different/recent (codex/claude/claude-code/few/couple-of/two/three) ${SESSION},
  the/that/which ${SESSION} where/when/in-which we/i/you, our sessions/chats/conversations,
  previous/last agent/assistant, other chat/conversation, in/from the/my/our other session`);
export const EARLIER = words(`
  last time/week*/month*/night*/year*/sprint*/quarter*, yesterday*/previously/originally/historically,
  day/days/week/weeks/month/months/year/years/while/sprints/sessions/time/ages ago/back, the other day/week,
  back/from when/then, at the time, in the past, earlier this week/month/year, 202* # #,
  !next/by/until/every/see-you ${MONTH}/${SHORT_MONTH}/${WEEKDAY}, in/from/since/last/over (the/early/late) ${SEASON},
  !on mondays/tuesdays/wednesdays/thursdays/fridays, before … holiday*/vacation/break/weekend/christmas/pto/trip,
  past/last few/couple/two/# (of) days/weeks/months`);
/** Could as well mean a moment ago, so it needs a weightier verb. */
export const BEFORE = words(
  'before/again $, ever/already/earlier/recently/lately/once/so-far, in the first place',
);
/** This conversation, or git, holds the answer. */
export const JUST_NOW = words(`
  just !remind/tell/want*/need, minute*/second*/moment ago, above, this branch/pr/commit/diff, git/commit/commits`);

const ANY_OF_US = 'we/weve/wed/you/youve/i/ive/codex/claude';
const WE_HAVE = 'we/weve/wed (had/have/already/once)';
export const DID = '*ed/did/wrote/made/had/hit/found/said/saw/ran/built/left/were/got/began';

export const DID_WE = words(`
  did/didnt/had/were/was we/i/you/codex/claude, have/havent we/i, howd/whyd/whatd/whered we`);
export const WE_DID = words(`
  ${ANY_OF_US} (*) !need ${DID}/set/gave/went/chose/came/told/spent/put/took, what happened/was/got/went/changed,
  how/why/where was/were, same (*) as/thing/bug/issue/error/problem, the one from`);
export const AGREE = words(
  'decid*/agree*/settle*/conclude*/discuss*/reject*, rul* out, talk* about, land* on',
);
export const DELIBERATE = either(
  AGREE,
  `choose/pick/try/figure/solve/fix/resolve/learn/abandon/drop/ditch/switch/evaluate/consider/opt/pin/handle/deal,
  give/tell/set/say, go with, come/end up, work out/around, get past/around`,
);
export const WE_DELIBERATED = words(`
  ${ANY_OF_US} (had/have/already/both/once/all/even) decided/agreed/settled/concluded/discussed/rejected/chose,
  ${ANY_OF_US} (had/have/already) ruled-out/talked-about/landed-on,
  ${WE_HAVE} picked/went-with/opted/pinned/came-up/ended-up/switched/abandoned/dropped/ditched/gave-up,
  ${WE_HAVE} tried/evaluated/investigated/considered/looked-at/looked-into/debugged/benchmarked/covered,
  ${WE_HAVE} figured/worked-out/solved/fixed/learned/learnt/dealt-with/hit/ran-into/seen,
  ${WE_HAVE} been/went through/over, we had a/some (*) reason*/plan/fix/workaround/discussion/rule/convention`);

/** What only earlier work leaves behind. */
export const VERDICT = words(`
  decision/decisions/conclusion*/rationale/reasoning/verdict/takeaway*/lesson/lessons/learnings/gotchas/pitfalls,
  postmortem/backstory, open/unfinished/outstanding/leftover/remaining items/work/tasks/threads/questions, loose ends`);
/** What earlier work may have left behind. */
export const FINDING = either(
  VERDICT,
  `reason/reasons/workaround*/root-cause/outcome/findings/fix/solution/plan/approach/notes/convention*/summary/context,
  todos/open/left/pending/unfinished/outstanding/remaining/leftover*/followup*/follow-up*/work/investigation/status`,
);
const KEPT = `${FORMER}/recorded/known/standing/existing/agreed/established`;
export const KEPT_FINDING = words(`
  ${KEPT} (*) policy/convention*/rule/rules/decision*/conclusion*/lesson*/findings/pitfall*/gotcha*/context/notes,
  ${KEPT} (*) attempt*/investigation*/work/fix/fixes/workaround*/solution*/discussion*/analysis/research`);
export const TRACE = words(`
  record/records/note/notes/history/state/progress/options/tradeoffs/agreement/policy/advice/preference*/idea,
  next/discussion/trick`);
export const MEMORY = words(`
  remember/recall/forget/forgot/refresh/remind/familiar/iirc, pretty sure, i swear, we (already) know/knew,
  came/come up, back at/from`);
