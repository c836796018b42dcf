import { actions } from './actions.js';
import { business } from './business.js';
import { communication } from './communication.js';
import { delivery } from './delivery.js';
import { everyday } from './everyday.js';
import { media } from './media.js';
import { programming } from './programming.js';
import { qualities } from './qualities.js';
import { screens } from './screens.js';
import { services } from './services.js';
import { symptoms } from './symptoms.js';
import { systems } from './systems.js';

/**
 * A line holds the ways to say one thing, in lower-case English and simplified Chinese. A word with several senses
 * stands on several lines. It is searched as text, because building a map would cost more than a prompt's look-ups do.
 * A loose word ends in `~`: it finds the rest of its line but is not found by it, as records mean it otherwise.
 */
export const glossary = [
  actions,
  business,
  communication,
  delivery,
  everyday,
  media,
  programming,
  qualities,
  screens,
  services,
  symptoms,
  systems,
].join('');

export interface GlossaryWord {
  text: string;
  /** Where it stands in the glossary. */
  at: number;
}

export function entriesStarting(start: string): GlossaryWord[] {
  const found: GlossaryWord[] = [];
  const entry = /[^,~\n]+/y;
  for (let at = glossary.indexOf(start); at >= 0; at = glossary.indexOf(start, at + 1)) {
    if (glossary[at - 1] !== ',' && glossary[at - 1] !== '\n') continue;
    entry.lastIndex = at;
    found.push({ text: entry.exec(glossary)?.[0] ?? '', at });
  }
  return found;
}

/** Everything on an entry's line, but for the other loose words. */
export function synonymsOf({ text, at }: GlossaryWord): string[] {
  const line = glossary.slice(glossary.lastIndexOf('\n', at) + 1, glossary.indexOf('\n', at));
  return line
    .split(',')
    .map((word) => (word === `${text}~` ? text : word))
    .filter((word) => !word.endsWith('~'));
}
