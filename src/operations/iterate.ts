import * as v from 'valibot';
import { count } from '../text/count.js';
import { statuses, type Candidate } from '../maintenance/iteration/candidate.js';
import { noteDryRun } from './dry-run.js';
import { choice, dryRun, several, text } from './fields.js';
import { defineOperation } from './operation.js';

const timesToRaise = 3;
const earlierShown = 10;
const outcomes = { added: 'Noted', repeated: 'Noted again', updated: 'Updated', listed: 'Listed' };

export const operation = defineOperation({
  summary: "Note a recurring flaw in the skill's rules, or list those noted",
  example:
    'rrr iterate --name "Archives too early" --symptom "A record was written while tests still failed"',
  input: v.strictObject({
    name: text(
      'A short name for the flaw; a known name counts one more occurrence. Without it, lists the notes',
    ),
    symptom: text('What happened; needed for a new name'),
    impact: text('What harm it did'),
    related: several('The id or heading of a record that shows it'),
    suggestion: text('How the rule might change'),
    status: choice(statuses, 'Only on the word of the user. By itself it counts no occurrence'),
    dryRun,
  }),
  writes: ({ name }) => name !== undefined,

  async run({ dryRun, ...note }, { project }) {
    const { keepNotes } = await import('../maintenance/iteration/keep-notes.js');
    return { ...(await keepNotes(project, note, dryRun)), dryRun };
  },

  render({ file, status, candidate, candidates, dryRun }) {
    const describe = ({ name, occurrences, status: state, line }: Candidate): string =>
      `${file}:${line}  ${name}  (${count(occurrences, 'time')}, ${state})`;
    if (!candidate) return candidates.map(describe).join('\n') || 'No flaws have been noted.';
    const lines = [`${outcomes[status]}: ${describe(candidate)}`];
    const earlier = candidates.filter(({ line }) => line !== candidate.line).slice(-earlierShown);
    if (status === 'added' && earlier.length > 0)
      lines.push('Earlier notes, whose name to use for the same flaw:', ...earlier.map(describe));
    const isDue = candidate.status === 'candidate' && candidate.occurrences >= timesToRaise;
    if (status === 'repeated' && isDue)
      lines.push('This keeps returning: tell the user. SKILL.md changes only if they agree.');
    return noteDryRun(dryRun, lines.join('\n'));
  },
});
