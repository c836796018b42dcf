import {
  apartFrom,
  CLAUSE_END,
  CLAUSE_START,
  either,
  notAfter,
  phrase,
  words,
  type Term,
  type Wording,
} from '../terms.js';

const LEAD_IN =
  words(`please, (can|could|would|will) (you|we), lets, and, then, now, just, also, first, so, but, ok(ay)?,
  (want|need|like) (you )?to, (we|you) (should|must), time (to|for), (sure|forget|remember) (to|you), quickly, go, do,
  mind, worth, maybe, better, pl(ea)?se, yes, yeah, cool, great, good, nice, alright, hey, thanks`);
export const NEGATION = words(
  `dont, do not, never, not, no need to, without, stop, shouldnt, wont, doesnt, didnt, skip, no`,
);

/** The verb as an order or a polite request, rather than in a description of what some program does. */
export function asked(verb: Wording): Term {
  const opening = either(CLAUSE_START, LEAD_IN);
  const described = notAfter(opening, 0, verb);
  const affirmed = notAfter('(dont|do not|never)(?! forget| let), no need, shouldnt, not', 2, verb);
  return (text) => affirmed(text).filter(({ start }) => !described(text).some((span) => span.start === start));
}

/** Signs that a history, session or record belongs to the software being built, or to another tool. */
export const SOFTWARE = words(`git, commits?, branch(es)?, rebase, browser, shell, bash, zsh, tables?, columns?, rows?,
  database, db, csv, json, s3, bucket, disk, redis, cookies?, (local|session)storage, cache, dns, users?, customers?,
  pages?, screens?, tabs?, panel, sidebar, buttons?, components?, endpoints?, api, functions?, class, struct, array,
  fields?, model, llm, (chat)?bot, app, hooks?, tests?, stack, transcripts?, checkpoints, metadata, _`);
export const BUILDING =
  words(`implement, build an?, (add|create|write|make) an? (\\w+ ){0,3}(feature|function|script|command|button|page|endpoint|test|job|method|flag),
  (when|whenever|after|if) (a|the) user, we send, (on|after|for) (every|each), every \\d+, older than, paginat\\w+`);

const OWN_HISTORY = words(`projects? (history|knowledge|memory|journal|log), history (file|doc|md|entry|entries|notes),
  knowledge (section|items?|entries|list|bullets), (distilled|stored|saved|recorded) (knowledge|decisions|notes|lessons),
  (long term|your|shared|persistent) (memory|notes|history|records), (session|conversation) (notes|entries|archive|summaries),
  (past|old|earlier|previous|archived|our) (session|conversation) (records|logs?), archived (sessions|records|notes),
  (notes|records|history|log|memory) (that )?(you|we)(ve)? (keep|kept|been keeping|maintain), context history, decisions? log`);
const PLAIN_HISTORY = phrase(
  `(the|our|to|in|into|from|up|through|update|search|check|audit|dedupe) ((whole|entire|full) )?((conversation|session|chat) )?(history|knowledge( base)?|archives?),
  (the|our|to) session (log|records), (our|old|older|past|earlier|archived) (notes|records|entries), the (notes|records)`,
  either(
    CLAUSE_END,
    `with, for, about, on, to, and, so, is(nt)?, are(nt)?, has, have, from, please, now, before, that, says?, if, as, too,
    wh\\w+, how, its, any\\w*, needs?, could, looks, got, keeps, still, up, a, first, then, mentions?, but, thanks, end`,
  ),
);
/** The project history, by a name of its own or by a plain one that nothing nearby gives to something else. */
export const HISTORY = either(OWN_HISTORY, apartFrom(phrase(SOFTWARE, 4, PLAIN_HISTORY), PLAIN_HISTORY));
export const ANY_HISTORY = words(
  'history, knowledge, memory, notes, records, entry, entries, archives?, archived, log, logs, journal, md, doc, summaries',
);

export const TIDY =
  words(`tidy(ing)?, clean(ing|up)?, dedupe?, de ?duplicate, audit, consolidate, merge, prune, compact, condense,
  (re ?)?organi[sz]e, re ?(distill?|derive|build|generate|extract|summari[sz]e|write|structure|sort), distill?, maintenance, housekeeping,
  declutter, overhaul, sweep, scrub, trim, purge, weed, reconcile, sort (\\w+ )?out, straighten, slim, tighten, collapse, combine, groom, defrag\\w*,
  (full|health|consistency) (pass|check|review), once over`);
export const CLUTTER =
  words(`duplicat\\w+, dupes?, redundant, stale, outdated, out of date, obsolete, superseded, contradict\\w+, conflicting,
  mess(y)?, bloated, fragment\\w*, placeholders?, overlap\\w*, unwieldy, cruft, junk, inconsisten\\w+, out of (order|hand|control), too (long|big),
  no longer, (arent|isnt|not) (current|true|valid), secrets, leaked, sensitive, credentials`);

export const KEEP =
  words(`archive, record(ing)?, log(ging)?, sav(e|ing), store, capture, persist, preserve, checkpoint, snapshot, note, jot,
  memori[sz]e, remember, write (down|up), file, stash, document`);
export const PUT = either(
  KEEP,
  'add, put, write, append, commit, dump, stick, drop, promote, get, keep, enter, push, pin, summari[sz]e',
);
export const THIS_WORK =
  words(`(this|the current|our|todays) (whole |entire |\\w+ing )?(sessions?|conversations?|chat|discussions?|phase|thread|work|round|investigation|milestone),
  (the|this|that|these|those|our|todays|key) (\\w+ )?(decisions?|conclusions?|findings?|lessons?|takeaways?|learnings?|gotchas?|pitfalls?|insights?|outcomes?|root cause|convention|workaround|rationale),
  (what|everything|how|why) (we|weve|you|i)( just| have)? (\\w+ed|did|done|found|learnt|got|know|chose|went), where (we are|were at|we got|we left|things stand),
  (our|todays) (progress|context), (the |current )*(progress|context|session|conversation)(?=$|[.,?]| (so|before|now|please|for|first|and))`);
export const ELSEWHERE =
  words(`(to|in|into|as|on) (an?|the|our|this|that) (new |\\w+ )?(file|readme|docs?|document|comment|pr|ticket|issue|changelog|wiki|plan|table|database|db|console|variable|cookie|gif|video|pdf|store|folder|directory),
  (to|in|into|as|under) (_|redis|disk|s3|stdout|stderr|sentry|linear|jira|notion|slack|markdown|json|localstorage|docs|git), (debug|info|warn|error) level`);
export const LATER =
  words(`(future|later|next|other|new|another|fresh) (sessions?|chats?|conversations?|agents?), next time, for (later|the future|posterity|tomorrow|good),
  future (reference|you|me|us|self|work), long term, going forward, from now on, permanently, (dont|never|wont|not) (forget|lose|repeat|rediscover|get lost),
  (codex|claude|it|whoever) (can )?(takes? over|picks? (it |this )?up|knows), standing (rule|decision), hand ?(off|over), (clear|compact) (the )?context`);

const MONTH =
  'january|february|march|april|may|june|july|august|september|october|november|december|jan|feb|aug|sept?|oct|nov|dec';
const WEEKDAY = '(mon|tues|wednes|thurs|fri|satur|sun)day';
export const EARLIER_SESSION = words(
  `(last|previous|earlier|prior|past|another|older|yesterdays) (codex |claude (code )?|few |couple of )?(sessions?|chats?|conversations?|discussions?)`,
);
export const EARLIER =
  words(`last (time|week|month|night|year|sprint|quarter|spring|summer|fall|autumn|winter|${WEEKDAY})s?, yesterdays?, the other (day|week),
  (days?|weeks?|months?|years?|while|sprints?|sessions?|time) (ago|back), back (when|then|in), at the time, previously, originally, in the past,
  (in|from|since|on|around|last) (the |early |late |mid )?(${MONTH}|${WEEKDAY}|spring|summer|autumn|winter|weekend), (${MONTH}) \\d+\\w*, ${WEEKDAY}s, 20\\d\\d \\d\\d \\d\\d,
  before (the|my|i went on) (holidays?|vacation|break|weekend|leave), earlier this (week|month|year)`);
export const DELIBERATED =
  words(`decided?, agreed?, settled?, conclude(d)?, cho(o)?se(n)?, pick(ed)?, (go|went) with, land(ed)? on, reject(ed)?, ruled? out,
  discuss(ed)?, talk(ed)? about, tr(y|ied), (come|came) up with, (figured?|work(ed)?) (out|around), solved?, fix(ed)?, resolved?, learn(ed|t)?, end(ed)? up,
  abandon(ed)?, drop(ped)?, ditch(ed)?, switch(ed)?, moved? (away|off), g[ia]ve up, evaluated?, investigated?, consider(ed)?, opt(ed)?, pin(ned)?, look(ed)? into`);
export const CONCLUSION =
  words(`decisions?, conclusions?, reason(ing|s)?, rationale, verdict, workarounds?, root cause, outcome, takeaways?, lessons?, findings,
  gotchas, pitfalls, fix, solution, plan, approach, notes, conventions?, (open|unfinished|outstanding|leftover) (items|work|tasks), loose ends, todos`);
export const QUESTION = words(
  'whats?, why, how, which, when, where, who, any(thing)?, (did|have|had|didnt|havent) (we|you|i), (was|is|are|were) there',
);
export const LOOK =
  words(`check, search, look, find, grep, read, show, see, pull up, dig, consult, scan, list, tell me, open, load, review, skim,
  summari[sz]e, recap, recall, according to, says?, mention(s|ed)?, remind, go (through|over|back), walk me, give me, per, based on`);
export const RESUME = words(
  'resume, continue, pick (\\w+ ){0,4}up, picking up, carry on, (get|go|going|come) back to, finish, keep going, revisit, back on',
);

export const SIGN_OFF =
  words(`call(ing)? it (a (day|night|week)|here|done|quits|there), (thats|its) a wrap, (sign|logg?|clock)(ing)? (off|out) (for|now), (signing|logging|clocking) off,
  (done|enough|it|all|everything|stop|stopping|good|finished|out|here|there|up) for (today|tonight|the (day|night|week|weekend|evening)|this (session|phase|round|sprint)),
  thats (it|all|everything|enough)( i needed| i had| for (now|this one)| from me)?(?=$|[.,]), wrap(ping)? (it |this |things )?up(?=$|[.,]| here| now),
  see (you|ya), good ?night, (good)?bye, (talk|catch you) (to you )?(later|tomorrow|soon|next), (gotta|have to|got to) (run|go|head out)(?=$|[.,]), heading (out|home|off|to bed), off to bed,
  (were|we are|im|i am) (all )?(done|finished|set)(?=$|[.,]| here| with th), (lets|well|can) (stop|end|leave it) (here|there), (good|natural) (place to stop|stopping point), (that|this) (concludes|wraps|completes|closes),
  clos(e|ing) (this|it|that) out, closing (the|this) (ticket|issue|one|task|incident), (case|ticket|incident|issue) (is )?closed, end(ing)? (of )?(the |this )?(day|session)(?=$|[.,]| here),
  (phase|milestone|sprint|stage|epic|task|feature|migration|refactor|rollout) (\\w+ )?(is )?(now |officially )?(done|complete|completed|finished|over|wrapped),
  nothing (else|more|left), mark (it|this|that) (as )?(done|complete|resolved), consider (it|this) (done|closed|settled), done and dusted, mission accomplished, eod, have a (good|great|nice) (one|weekend|night|evening)`);
export const SETTLED =
  words(`final (decision|answer|call), decision (is )?(made|final), (thats|its|this is) (settled|final|decided), (that )?settles it, lock(ing)? (it|that|this) in, locked in,
  end of discussion, no more debate, ship it, (decided|settled|agreed)(?=[:,.] ?(we|were|well)\\b)`);
export const SOLVED =
  words(`(that|this|it|which) (fixed|solved|did|resolved|nailed) (it|the (trick|bug|issue|problem)), (works|working|fixed|passes|passing|green|stable) now, now (it )?works,
  (problem|bug|issue|leak|crash|error|flakiness|mystery)s? (is |are )?(solved|fixed|gone|resolved), (that|it) was (indeed )?the (root cause|culprit|problem|issue|bug),
  (confirmed|verified) (fixed|working|it|the fix|on|in), (fix|root cause) (is )?(confirmed|verified|works|worked|holds|held), (works|worked) (perfectly|great|like a charm), everything (works|checks out)`);
export const SUCCESS = either(
  SOLVED,
  `works, worked, fixed, solved, resolved, verified, confirmed, tested, validated, merged, deployed, shipped, released, landed, published, approved, accepted, signed off,
  (is|are|went|its|were) (out|live|gone|in prod\\w*), pass(es|ed|ing)?, green, healthy, stable, match(es)?, no (more|regressions|errors|issues), zero \\w+, down to, back to normal,
  finished, completed?, done, all good, looks? (good|great|right|clean), checks out, as expected, succeeded, successful(ly)?`,
);
export const THANKS = words(
  'thanks, thank you, cheers, (nice|great|good) (work|job|one|stuff|session), well done, perfect, awesome, brilliant, excellent, appreciate\\w*, finally',
);
export const UNFINISHED =
  words(`but, still, yet, however, except, though, not, isnt, arent, doesnt, didnt, wasnt, cant(?! repro), fails?, failing, broken, almost, nearly,
  if, once, until, when, unless, before, maybe, might, should, probably, wait, wonder`);
export const MORE_WORK = either(
  'next(?! (week|time)), (can|could) (you|we), one more, move on, needs? to',
  asked(`add, fix, make, write, update, change, remove, run, check, create, implement, refactor, rename, do the, start, try, commit, push, open, look, review, show,
  explain, print, move, use, put, delete, test, continue, keep, address, merge, rebase, display, return, set, give, tell`),
);
