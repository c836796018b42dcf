import { cue, type CueTable } from '../cues.js';
import {
  apartFrom,
  CLAUSE_END,
  CLAUSE_START,
  either,
  notAfter,
  phrase,
  QUESTION_MARK,
  twice,
  words,
} from '../terms.js';
import {
  ANY_HISTORY,
  asked,
  BUILDING,
  CLUTTER,
  CONCLUSION,
  DELIBERATED,
  EARLIER,
  EARLIER_SESSION,
  ELSEWHERE,
  HISTORY,
  KEEP,
  LATER,
  LOOK,
  MORE_WORK,
  NEGATION,
  PUT,
  QUESTION,
  RESUME,
  SETTLED,
  SIGN_OFF,
  SOFTWARE,
  SOLVED,
  SUCCESS,
  THANKS,
  THIS_WORK,
  TIDY,
  UNFINISHED,
} from './vocabulary.js';

const WE = words('we, weve, wed, you, i, our, codex, claude');
const IT = words('(all |any )?(of )?(this|that|it|these|those)( one| all| bit| part)?, everything, anything');
const AND_NO_MORE = either(CLAUSE_END, 'please, now, first, before, so, for, then, and, somewhere, too, yet, thanks');
const ASKS_TO_KEEP = asked(KEEP);
const ASKS_TO_PUT = asked(PUT);
const RECORDING = words('(record|archiv|sav|logg?|not|stor|remember)(e|ing)?, write');
const ABOUT_THE_TOOL =
  words(`how (do|does|can|would|should) (i|it|this|the|one), (what|when) (does|do|will|would) (it|this|that|the \\w+|thecommand) (actually )?(do|write|run|trigger),
  (this|that|the) (command|skill), what (is|s) (this|it)(?=$|[?.]| for), whats (this|it), difference between, what happens`);
const DID_WE = words('(did|didnt|had|were) (we|i), (have|havent) we');
const JUST_NOW = words('just, (minutes?|seconds?|moment) ago, above, this (branch|pr|commit|diff), git, commits?');
const NOT_OVER = [QUESTION_MARK, UNFINISHED, MORE_WORK];

export const englishCues: CueTable = {
  optOut: [
    cue(
      [phrase(NEGATION, 2, RECORDING, IT, either(AND_NO_MORE, 'down, session, conversation, chat, discussion, phase'))],
      [ELSEWHERE, 'forget'],
    ),
    cue([phrase(NEGATION, 2, 'archiv(e|ing), record(ing)?', AND_NO_MORE)], [SOFTWARE, 'forget']),
    cue(['off the record, (nothing|not) worth (recording|archiving|saving)']),
    cue(
      [
        ANY_HISTORY,
        phrase(
          either(phrase(NEGATION, 2, either(PUT, 'update, touch, go')), '(keep|leave|stays?) (\\w+ ){0,3}out'),
          5,
          HISTORY,
        ),
      ],
      ['forget'],
    ),
  ],
  maintain: [
    cue([ANY_HISTORY, phrase(asked(TIDY), 7, HISTORY)], [BUILDING, phrase(THIS_WORK, 'into, to, in')]),
    cue(
      [ANY_HISTORY, HISTORY, notAfter(NEGATION, 2, TIDY)],
      [BUILDING, ABOUT_THE_TOOL, DID_WE, ASKS_TO_PUT, phrase(LOOK, 3, HISTORY), THIS_WORK, EARLIER],
    ),
    cue(
      [ANY_HISTORY, HISTORY, CLUTTER],
      [BUILDING, ABOUT_THE_TOOL, DID_WE, phrase(ASKS_TO_PUT, IT), THIS_WORK, phrase(NEGATION, 2, TIDY), 'why'],
    ),
    cue(['re ?distill?, history (maintenance|cleanup|audit|housekeeping)'], [SOFTWARE, NEGATION]),
  ],
  'explicit-archive': [
    cue([ANY_HISTORY, ASKS_TO_PUT, phrase('to, in, into, under', 2, ANY_HISTORY), HISTORY], [BUILDING, DID_WE]),
    cue(
      [ANY_HISTORY, phrase(asked('update, amend, append to, sync, refresh, correct'), 3, ANY_HISTORY), HISTORY],
      [BUILDING],
    ),
    cue(
      [
        phrase(
          ASKS_TO_PUT,
          3,
          '(history|session|archive) (entry|record|note), session log, record of (this|what|today), hand ?(off|over) notes?',
        ),
      ],
      [BUILDING, ELSEWHERE],
    ),
    cue(
      [ANY_HISTORY, phrase('belongs?, (should|needs to|can|must) (go|be), goes, deserves', 5, HISTORY), IT],
      [BUILDING, QUESTION],
    ),
    cue([phrase(ASKS_TO_KEEP, 3, THIS_WORK)], [ELSEWHERE, BUILDING]),
    cue([ASKS_TO_KEEP, LATER], [ELSEWHERE, BUILDING]),
    cue(
      [phrase(asked('archive, record, remember, memori[sz]e, log, note'), IT, AND_NO_MORE)],
      [ELSEWHERE, BUILDING, QUESTION, apartFrom(IT, phrase('log', 9, SOFTWARE))],
    ),
    cue([phrase(asked('archive, archiving'), AND_NO_MORE)], [SOFTWARE, 'tar, zip, error']),
    cue(
      [
        asked(
          '(note|jot|write|put|take) ((this|that|it|these|something) )?down, (make|take|keep|leave) a (note|record)(?! in), (put|get) (this|that|it) on (the )?record, commit (this|that|it) to memory',
        ),
      ],
      [ELSEWHERE],
    ),
    cue(['worth (remembering|recording|archiving|keeping a)'], [NEGATION, QUESTION_MARK]),
    cue([phrase('make sure, so that, i want', 3, LATER, 3, 'knows?, remembers?, aware')], [BUILDING]),
    cue(
      [
        phrase(
          '(last|latest|that|previous|todays) (history )?(record|entry), (record|entry) you (just )?(wrote|made|saved|added)',
        ),
        'amend, missing, missed, forgot, left out, add, append, correct, update',
      ],
      [SOFTWARE],
    ),
  ],
  retrieve: [
    cue([ANY_HISTORY, HISTORY, either(LOOK, QUESTION)], [BUILDING, ABOUT_THE_TOOL, phrase(NEGATION, 5, HISTORY)]),
    cue(
      [
        `(where|wherever) (did |had |have )?(we|i|you|codex|claude|it) (leave|left|stop|stopped|get to|got to), where (were we|was i), left off, catch me up, (me|back) up to speed,
      what (were|was) (we|i) (working on|doing|in the middle), refresh my memory, jog my memory, rings? a bell, deja vu, (feels|looks|sounds|seems) familiar, fill me in`,
      ],
      [BUILDING, 'uploads?, downloads?, users?'],
    ),
    cue(
      [
        EARLIER_SESSION,
        either(phrase(WE, 3, DELIBERATED), CONCLUSION, DID_WE, phrase(asked(either(RESUME, LOOK)), 6, EARLIER_SESSION)),
      ],
      [BUILDING, 'users?, hooks?, shadow, checkpoints?'],
    ),
    cue(
      [
        EARLIER,
        either(
          DID_WE,
          phrase(
            WE,
            3,
            either(
              DELIBERATED,
              '\\w+ed, did, wrote, made, had, hit, found, said, saw, ran, built, left, set, were, got, gave, began',
            ),
          ),
          CONCLUSION,
          asked(RESUME),
          'what (happened|was|got), recap, remember, same (\\w+ )?(as|thing|bug|issue|error), how was, why was',
        ),
      ],
      [BUILDING, 'git, commits?'],
    ),
    cue([phrase(QUESTION, 5, DID_WE, 3, DELIBERATED)], [JUST_NOW]),
    cue(
      [
        phrase(
          DID_WE,
          2,
          'decided?, agreed?, settled?, concluded?, discuss(ed)?, ruled? out, reject(ed)?, talk(ed)? about',
        ),
      ],
      [JUST_NOW],
    ),
    cue(
      [
        phrase(DID_WE, 12, 'before(?=$|[.,?]), ever, already, earlier, again(?=$|[.,?]), in the first place'),
        either(DELIBERATED, 'seen?, hit, r[au]n into, dealt?, had, why, come across, been, encounter(ed)?'),
      ],
      [JUST_NOW],
    ),
    cue(['why did(nt)? we, how come we, (has|did) this (\\w+ )?(come up|happen(ed)?) before'], [JUST_NOW]),
    cue([phrase('what (was|were), whatever happened', 3, CONCLUSION)], [JUST_NOW]),
    cue(
      [
        'remind me (wh\\w+|how|of|about), (do|dont) you (remember|recall), remember (when|how we|what we|why we|the time)',
      ],
      [JUST_NOW, BUILDING],
    ),
    cue(
      [
        phrase(
          'i (\\w+ )?(remember|recall|forget|forgot), (pretty sure|i swear|i thought|iirc)',
          3,
          'we, us',
          2,
          DELIBERATED,
        ),
      ],
      [JUST_NOW],
    ),
    cue(
      [
        phrase(
          either(LOOK, QUESTION),
          4,
          '(past|previous|earlier|prior|old|recorded|known|standing) (\\w+ )?(decisions?|conclusions?|lessons|findings|attempts|investigations?|work|pitfalls|gotchas)',
        ),
      ],
      [JUST_NOW],
    ),
    cue([phrase(either(LOOK, QUESTION), 4, CONCLUSION, 2, WE, 2, DELIBERATED)], [JUST_NOW]),
    cue([phrase(LOOK, 2, 'what, why, how, everything', 'we, weve', 2, DELIBERATED)], [JUST_NOW]),
  ],
  'auto-archive': [
    cue(
      [notAfter(either(NEGATION, 'before, when, once, if, until, after, says?'), 3, SIGN_OFF)],
      [QUESTION_MARK, MORE_WORK, BUILDING],
    ),
    cue([SETTLED], [QUESTION_MARK, MORE_WORK, 'not (yet|final|settled), before, if']),
    cue([SOLVED], NOT_OVER),
    cue([THANKS, SUCCESS], NOT_OVER),
    cue([twice(SUCCESS)], [...NOT_OVER, QUESTION]),
  ],
  afterCommand: {
    none: [
      cue([ABOUT_THE_TOOL]),
      cue([
        phrase(
          CLAUSE_START,
          'help, (is|does|doesnt|isnt|keeps|didnt) (not|this|it|nothing|work\\w*|broken|fail\\w*|show\\w*)',
        ),
      ]),
    ],
    'explicit-archive': [cue([phrase(CLAUSE_START, 1, KEEP)], [TIDY, QUESTION_MARK])],
    maintain: [
      cue([asked(either(TIDY, 'maintain'))], [DID_WE]),
      cue(['maintenance, housekeeping, cleanup, duplicates, dupes, superseded, stale'], [DID_WE, 'find, search']),
    ],
    retrieve: [
      cue(
        [
          either(
            asked(either(LOOK, RESUME, 'retrieve, lookup, query, catch')),
            phrase(CLAUSE_START, QUESTION),
            DID_WE,
            QUESTION_MARK,
          ),
        ],
        ['(can|could) you (run|do|use)'],
      ),
    ],
  },
  runsCommand: [
    cue([phrase(asked('run, use, call, do, invoke, trigger'), 1, 'thecommand')], [ABOUT_THE_TOOL]),
    cue([phrase(asked('thecommand'), AND_NO_MORE)], [QUESTION_MARK, QUESTION]),
  ],
};
