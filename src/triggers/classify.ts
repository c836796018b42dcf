import { chineseCues } from './chinese/cues.js';
import { firstMatch, lists, tools, type Cue, type CueTable, type List, type Tool } from './cues.js';
import { englishCues } from './english/cues.js';
import { normalise } from './normalise.js';
import { HAN } from './clauses.js';
import { typedText } from './typed-text.js';

export type Mode = 'retrieve' | 'explicit-archive' | 'auto-archive' | 'maintain' | 'none';

export interface Classification {
  mode: Mode;
  /** Whether the mode allows writing to the history. */
  writes: boolean;
  /** The words of the prompt that decided the mode. */
  cues: string[];
  /** The user asked not to record this phase. */
  optOut: boolean;
  /** The user asks to carry on from an earlier conversation. */
  resumes: boolean;
  /** The user says to go on, but not from when. Only as a first prompt does that mean another conversation. */
  bareContinue: boolean;
  /** Under `maintain`: what is asked for in place of an audit. */
  tool?: Tool;
  /** Under `retrieve`: the whole list that the question needs. */
  wants?: List;
}

type Verdict = Pick<Classification, 'mode' | 'cues' | 'tool' | 'wants'>;
type Matcher = (pick: (table: CueTable) => Cue[]) => string[] | undefined;

const COMMAND = /(?<![\w./-])[/$](?:session-log|rrr-context-history)(?![\w/-])/i;
const THREE_ENGLISH_WORDS = /[a-z] [a-z]+ [a-z]/;
const NOTHING: Verdict = { mode: 'none', cues: [] };

/** Says what a prompt asks of the project history. This is advice: the agent decides. */
export function classify(prompt: string): Classification {
  const { command, match, refusal } = readPrompt(prompt);
  const opensWithCommand = command?.index === 0;
  let verdict = NOTHING;
  if (refusal) verdict = lookBack(match) ?? { mode: 'none', cues: refusal };
  else if (!command) verdict = inPlainWords(match);
  else if (opensWithCommand || match((table) => table.runsCommand))
    verdict = afterCommand(command[0], match);

  const writes = verdict.mode !== 'none' && verdict.mode !== 'retrieve';
  return {
    ...verdict,
    writes,
    optOut: Boolean(refusal),
    resumes: !writes && Boolean(match((table) => table.resumes)),
    bareContinue: !writes && Boolean(match((table) => table.bareContinue)),
  };
}

/** The same as `classify(prompt).optOut`, in a fraction of the time. */
export function optsOut(prompt: string): boolean {
  return readPrompt(prompt).refusal !== undefined;
}

function readPrompt(prompt: string): {
  command: RegExpExecArray | null;
  match: Matcher;
  refusal: string[] | undefined;
} {
  const typed = typedText(prompt);
  const command = COMMAND.exec(typed);
  const opensWithCommand = command?.index === 0;
  const text = normalise(typed.replace(COMMAND, opensWithCommand ? '' : ' thecommand '));
  const tables = tablesFor(text);
  const match: Matcher = (pick) => firstMatch(tables.flatMap(pick), text);

  const refusal = opensWithCommand ? undefined : match((table) => table.optOut);
  return { command, match, refusal };
}

/** A Chinese prompt may hold English names; only a run of English words makes it an English one too. */
function tablesFor(text: string): CueTable[] {
  if (!HAN.test(text)) return [englishCues];
  return THREE_ENGLISH_WORDS.test(text) ? [chineseCues, englishCues] : [chineseCues];
}

function inPlainWords(match: Matcher): Verdict {
  const asMode = (mode: Exclude<Mode, 'none'>): Verdict | undefined => {
    const cues = match((table) => table[mode]);
    return cues && { mode, cues };
  };
  const request = toolRequest(match) ?? asMode('maintain') ?? asMode('explicit-archive');
  return request ?? lookBack(match) ?? asMode('auto-archive') ?? NOTHING;
}

function toolRequest(match: Matcher): Verdict | undefined {
  for (const tool of tools) {
    const cues = match((table) => table[tool]);
    if (cues) return { mode: 'maintain', cues, tool };
  }
  return undefined;
}

function lookBack(match: Matcher): Verdict | undefined {
  for (const wants of lists) {
    const cues = match((table) => table[wants]);
    if (cues) return { mode: 'retrieve', cues, wants };
  }
  const cues = match((table) => [...table.retrieve, ...table.resumes]);
  return cues && { mode: 'retrieve', cues };
}

/** A command archives, unless the words with it ask for something else. */
function afterCommand(command: string, match: Matcher): Verdict {
  const request = toolRequest(match);
  if (request) return request;
  for (const mode of ['none', 'explicit-archive', 'maintain', 'retrieve'] as const) {
    const cues = match((table) => table.afterCommand[mode]);
    const wants = mode === 'retrieve' ? lookBack(match)?.wants : undefined;
    if (cues) return { mode, cues: [command, ...cues], wants };
  }
  return { mode: 'explicit-archive', cues: [command] };
}
