import type { Step } from '../plan/plan.js';

/** Most urgent first. */
export const findingKinds = [
  'unwritable',
  'secret',
  'open-fence',
  'duplicate',
  'placeholder',
  'out-of-order',
  'broken-heading',
  'broken-link',
  'repeated-knowledge',
  'doubtful-knowledge',
  'knowledge-budget',
  'near-duplicate',
  'fragments',
  'missing-file',
] as const;
export type FindingKind = (typeof findingKinds)[number];

export interface Finding {
  kind: FindingKind;
  line: number;
  detail: string;
  /** The records or knowledge items concerned, named as a plan names them. */
  about: Mention[];
  /** The proposed plan mends it. */
  planned?: true;
}

export interface Mention {
  ref: string;
  line: number;
}

/** What one check found, and the steps that are safe to take without judgment. */
export interface Checked {
  findings: Finding[];
  steps: Step[];
}

/** A finding on the line of the first thing that it is about. */
export function finding(
  kind: FindingKind,
  about: [Mention, ...Mention[]],
  detail: string,
): Finding {
  return { kind, line: about[0].line, detail, about };
}

export function planned(found: Finding): Finding {
  return { ...found, planned: true };
}
