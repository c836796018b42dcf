import {
  after,
  before,
  CLAUSE_END,
  CLAUSE_START,
  either,
  notAfter,
  phrase,
  type Wording,
} from '../terms.js';
import { words, type Term } from '../words.js';

const LEAD_IN = either(
  CLAUSE_START,
  `please/lets/let-us/let-me/and/then/now/first/so/but/ok/okay/yes/yeah/cool/great/good/nice/alright/hey/thanks,
  maybe/better/mind, !dont/not/never just/also/quickly/go/do, can/could/would/will you/we, we/you should/must/gotta,
  time to/for, !no/dont/not want/need/like (you) to, sure/forget/remember to/you, before we/you/i * (*)`,
);

/** The verb as an order or a polite request, rather than in a description of what some program does. */
export function asked(verb: Wording): Term {
  return after(LEAD_IN, verb);
}

export const NEGATION = words(
  'dont/never/not/without/stop/shouldnt/wont/skip/no !forget/let/lose/longer',
);
export const QUESTION = words(`
  what/whats/why/how/howd/whyd/whatd/which/where/whered/who/any/anything/?, when did/was,
  did/have/had/didnt/havent we/you/i, was/is/are/were there, ^ has/did/was/were`);
export const LOOK = words(`
  check/search/look/lookup/find/grep/read/show/see/dig/consult/scan/list/load/review/skim/fetch/grab,
  summarize/summarise/recap/recall/retrieve/remind/restore/refresh/say/says/mention*/per,
  pull/bring/dig (it/that/them/those) up/back/out, look it/that/this up, according to, tell/walk/give/brief/get me,
  go through/over/back, based on`);

/** Signs that a history, session or record belongs to the software being built, or to another tool. */
export const SOFTWARE = words(`
  git/commit/commits/branch*/rebase/browser/shell/bash/zsh/command/terminal/dns/stack,
  table*/column*/row/rows/database/db/csv/json/s3/bucket/disk/redis/cookie*/localstorage/cache/field*/array/queue,
  user/users/customer*/player*/order/orders/page/pages/screen*/tab/panel/sidebar/button*/component*/dropdown/ui/view,
  endpoint*/api/function*/class/struct/model/llm/bot/chatbot/app/hook*/test/tests/transcript*/checkpoints/metadata/_`);
export const BUILDING = words(`
  implement/paginat*/render/truncate/localstorage, build a/an, we send, to the llm/model, token limit/budget,
  older than, keep (the) last/latest/at-most/up-to # entries/items,
  add/create/write/make a/an … feature/function/script/command/button/page/endpoint/test/job/method/flag/filter,
  add/create/write/make a/an … chart, when/whenever/after/if/let/so (a/the) user/users, on/after/for every/each,
  every #`);
export const ABOUT_THE_TOOL = words(`
  how do/does/can/would/should i/it/this/the/one, this/that/the (*) skill,
  what/when does/do/will/would it/this/that/thecommand (actually/even) do/write/run/trigger, this/that command,
  what is this/it $/for, whats this/it $/for, difference between, what happens, what format,
  committed/gitignored/ignored/tracked/stored/located/live/kept ?, committed/tracked to/in/by git`);

/** The word that ends any name of the history. */
export const HISTORY_WORD = words(
  'histor*/knowledge/memor*/note*/record*/entr*/archive*/log*/worklog/journal/lessons/constraint*/decisions/conventions',
);
const OWN_HISTORY = words(`
  memory bank, worklog/devlog, work/dev/progress log/journal/notes, handoff/handover/hand-off doc*/file/note*,
  project/projects history/knowledge/memory/journal/log/notes/records, !rrr context history,
  project/standing/long-term constraint*/decisions/lessons/conventions, lessons learned/learnt/section/list,
  under/to/in lessons/decisions/constraints/gotchas $, current/key decisions section/list,
  history file/doc/md/markdown/entry/entries/notes/log, knowledge section*/item*/entries/list/bullets/summary/part,
  distilled/stored/saved/recorded/accumulated knowledge/decisions/notes/lessons, decision/decisions log/records,
  long-term/your/shared/persistent/cross-session (own/saved/old) memory/memories/notes/history/records, memory file,
  session/conversation notes/entries/archive*/summaries,
  archived/logged sessions/records/notes/entries/conversations,
  past/old/earlier/previous/archived/our session/conversation records/log/logs/history,
  notes/records/history/log/memory (that) you/we/youve/weve (have) (been) keep*/kept/maintain*/saved/archived`);
const PLAIN_HISTORY = before(
  `!add/with/a/their update/search/check/audit/dedupe/tidy/prune (conversation/session/chat) history/knowledge,
  the/our/to/in/into/from/up/through/of (whole/entire/full) (conversation/session/chat) history/archive/archives,
  the/our/to/in/into/from/up/through/of (whole/entire/full) knowledge (base),
  the/our/to session log/logs/records, our/old/older/past/earlier/archived/duplicate notes/records/entries,
  the notes, in/from/check/search/through the records, to (your) memory $/please, ^ history/historys/knowledge`,
  either(
    CLAUSE_END,
    `with/for/about/on/to/and/so/from/that/if/as/but/then/up/a/what/why/how/when/whether/which/its/any/anything,
    into/by,
    is/isnt/are/arent/has/have/say/says/need/needs/could/looks/got/keeps/still/mention*/seems/feels/contains,
    contradict*/disagree/overlap/keep/gets/reads/should/must/will/was/were/a/getting/already/again/one/after,
    while/since/because/or, please/now/before/behind/too/first/thanks/end/top/without/yet/somewhere`,
  ),
);
/** The project history, by a name of its own or by a plain one that nothing nearby gives to something else. */
export const HISTORY = either(OWN_HISTORY, notAfter(SOFTWARE, 3, PLAIN_HISTORY));
/** A plain name of the history that the words after it give to something else. */
export const OTHER_HISTORY = phrase(
  'history/records/entries/notes/archive for/on/in/from/to/of',
  2,
  `git/_/file/branch/repo/table/db/database/csv/page/s3/disk/lockfile/array/list/user/users`,
);

export const THIS_WORK = words(`
  this/current/our/todays (whole/entire/*ing) session/sessions/conversation*/chat/discussion*/phase/thread,
  this/current/our/todays (whole/entire/*ing) work,
  this/current/our/todays (whole/entire/*ing) round/investigation/milestone/debugging/exchange/talk/result,
  this/current/our/todays (whole/entire/*ing) results,
  state/status/summary/result/results of the/our/this (*) investigation/work/project/session/discussion,
  state/status/summary/result/results of the/our/this (*) conversation/debugging/refactor/migration,
  the/this/that/these/those/our/todays/key (*) decision*/conclusion*/finding*/lesson*/takeaway*/learning*,
  the/this/that/these/those/our/todays/key (*) gotcha*/pitfall*/insight*,
  the/this/that/these/our/todays (*) outcome*/root-cause/convention/workaround/rationale/constraint/preference,
  the/this/that/these/our/todays (*) reasoning/agreement,
  what/everything/how/why/all we/weve/you/i (just/have) !need *ed/did/done/found/learnt/got/know/chose/went/have,
  where we-are/were-at/we-got/we-left/things-stand, important/key/main stuff/bits/parts/points/things,
  the gist/essentials, what worked,
  anything/everything/whats/whatever important/useful/worth/matters/relevant, what matters,
  our/todays progress/context/state/status, the/current state/status $,
  progress/context/session/conversation/today $/so/now/please/first/and,
  progress/context/session/conversation/today before i/we/you/it/*ing/compact*/lunch/the-context/the-session`);
