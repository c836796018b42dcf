import { chineseCues } from './chinese/cues.js';
import { firstMatch, type Cue, type CueTable } from './cues.js';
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
}

type Verdict = Pick<Classification, 'mode' | 'cues'>;
type Matcher = (pick: (table: CueTable) => Cue[]) => string[] | undefined;

const COMMAND = /(?<![\w./-])[/$](?:session-log|rrr-context-history)(?![\w/-])/i;
const THREE_ENGLISH_WORDS = /[a-z] [a-z]+ [a-z]/;
const NOTHING: Verdict = { mode: 'none', cues: [] };

/** Says what a prompt asks of the project history. This is advice: the agent decides. */
export function classify(prompt: string): Classification {
  const typed = typedText(prompt);
  const command = COMMAND.exec(typed);
  const match = matcher(
    normalise(typed.replace(COMMAND, command?.index === 0 ? '' : ' thecommand ')),
  );
  if (command?.index === 0) return conclude(afterCommand(command[0], match), false);

  const refusal = match((table) => table.optOut);
  if (refusal)
    return conclude(firstMode(['retrieve'], match) ?? { mode: 'none', cues: refusal }, true);
  if (command)
    return conclude(
      match((table) => table.runsCommand) ? afterCommand(command[0], match) : NOTHING,
      false,
    );
  return conclude(
    firstMode(['maintain', 'explicit-archive', 'retrieve', 'auto-archive'], match) ?? NOTHING,
    false,
  );
}

function matcher(text: string): Matcher {
  const tables = tablesFor(text);
  return (pick) => firstMatch(tables.flatMap(pick), text);
}

/** A Chinese prompt may hold English names; only a run of English words makes it an English one too. */
function tablesFor(text: string): CueTable[] {
  if (!HAN.test(text)) return [englishCues];
  return THREE_ENGLISH_WORDS.test(text) ? [chineseCues, englishCues] : [chineseCues];
}

function firstMode(modes: Exclude<Mode, 'none'>[], match: Matcher): Verdict | undefined {
  for (const mode of modes) {
    const cues = match((table) => table[mode]);
    if (cues) return { mode, cues };
  }
  return undefined;
}

/** A command archives, unless the words with it ask for something else. */
function afterCommand(command: string, match: Matcher): Verdict {
  for (const mode of ['none', 'explicit-archive', 'maintain', 'retrieve'] as const) {
    const cues = match((table) => table.afterCommand[mode]);
    if (cues) return { mode, cues: [command, ...cues] };
  }
  return { mode: 'explicit-archive', cues: [command] };
}

function conclude({ mode, cues }: Verdict, optOut: boolean): Classification {
  return { mode, writes: mode !== 'none' && mode !== 'retrieve', cues, optOut };
}
