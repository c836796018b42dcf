import { isPlaceholder } from '../../archive/unfit-text.js';
import { Refusal } from '../../errors.js';
import { factsOf, statementFacts, type Fact } from '../../history/facts.js';
import { secretMask } from '../../history/format.js';
import type { StepOf } from './plan.js';

const signsOfWork = ['output', 'verified', 'closedBy', 'knowledgeChanges'];
/** A label such as "staging database password" fits in this many characters. */
const longestLabel = 32;
const usersLabel = /^(?:\*\*)?(?:[\u4e00-\u9fff]{2,4}|[A-Za-z]{2,12})(?:\*\*)?[:：](?:\*\*)?/;

/** The facts that a deletion's reason really covers, in a record whose secrets are masked. The rest must survive. */
export function excusedFacts(
  record: string,
  { reason, text, record: ref }: StepOf<'delete'>,
): Fact[] {
  const named = new Set(statementFacts('notes', text ?? '').map(({ key }) => key));
  const all = factsOf(record);
  const facts = all.filter(({ key }) => !text || named.has(key));
  switch (reason) {
    case 'duplicate':
      return [];
    case 'placeholder':
      return facts.filter(isUnfilled);
    case 'sensitive':
      if (text || !record.includes(secretMask)) {
        throw new Refusal(
          `"sensitive" deletes only a whole record that holds nothing but secrets, and ${ref} is not that. Use a "redact" step; its \`text\` names private data that the scan cannot know.`,
        );
      }
      return facts.filter((fact) => fact.field === 'keywords' || isOnlySecret(fact));
    case 'wrong-guess':
      if (showsWork(takesConclusion(all, facts) ? all : facts)) {
        throw new Refusal(
          `${ref} reports output, a check, finished work or a change of knowledge, so it was more than a guess. Keep the record, and supersede it.`,
        );
      }
      return facts;
  }
}

/** Whether a fact is a blank of a template, under a known label or one of the user's own. */
export function isUnfilled({ field, text }: Fact): boolean {
  const value = field === 'notes' ? text.replace(usersLabel, '') : text;
  return field !== 'code' && isPlaceholder(value);
}

function showsWork(facts: Fact[]): boolean {
  return facts.some(({ field }) => signsOfWork.includes(field));
}

function isOnlySecret({ text }: Fact): boolean {
  const clauses = text.split(/[,，]/);
  return clauses.every(
    (clause) =>
      clause.includes(secretMask) && clause.replaceAll(secretMask, '').length <= longestLabel,
  );
}

function takesConclusion(all: Fact[], taken: Fact[]): boolean {
  const conclusion = all.filter(({ field }) => field === 'conclusion');
  return conclusion.length > 0 && conclusion.every((fact) => taken.includes(fact));
}
