import { Refusal } from '../errors.js';
import { findSecrets } from './secrets/find-secrets.js';
import { whyUnfit } from './unfit-text.js';

/** Refuses what must never be written, naming the field and the cause but never the value. */
export async function checkFields(
  fields: [name: string, text: string | undefined][],
): Promise<void> {
  const given = fields.flatMap(([name, text]) => (text ? { name, text } : []));
  for (const { name, text } of given) {
    const cause = whyUnfit(text);
    if (cause) throw new Refusal(`${name} ${cause}. Nothing was written.`);
  }
  // One pass over all fields. The divider keeps a label at the end of one from claiming the start of the next.
  const divider = '\n。\n';
  const joined = given.map(({ text }) => text).join(divider);
  const [secret] = await findSecrets(joined);
  if (!secret) return;
  const field = given[joined.slice(0, secret.start).split(divider).length - 1];
  throw new Refusal(
    `${field?.name ?? 'The text'} holds what looks like ${secret.kind}. Secrets and private data stay out of the history: say where the value is kept instead. Nothing was written.`,
  );
}
