import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { passOver, Refusal } from '../../errors.js';
import { hostKeys } from '../registry.js';
import { manifestFile } from '../layout.js';
import type { Changes } from '../../store/transaction/changes.js';

/** A manifest comes with a clone, and names files to remove: they must be the skills' own. */
const ownFile =
  /^\.(?:agents|claude)\/skills\/(?:rrr-context-history|session-log)(?:\/(?!\.\.?(?:\/|$))[\w.-]+)+$/;

const schema = v.object({
  version: v.pipe(v.string(), v.regex(/^\d+\.\d+\.\d+/)),
  hosts: v.array(v.picklist(hostKeys)),
  hooks: v.boolean(),
  local: v.boolean(),
  /** The fingerprint of each file as it was laid. */
  files: v.record(v.pipe(v.string(), v.regex(ownFile)), v.string()),
});

/** What `init` laid, and with which choices. It is committed with the skill, so it holds nothing of one machine. */
export type Manifest = v.InferOutput<typeof schema>;

export function readManifest(changes: Changes): Manifest | undefined {
  const text = changes.text(manifestFile).trim();
  if (!text) return undefined;
  try {
    return v.parse(schema, JSON.parse(text));
  } catch (error) {
    passOver(error);
    throw new Refusal(
      `${manifestFile} is damaged, or comes from a newer version. Restore it from git, or delete it and run \`rrr init\`.`,
    );
  }
}

/** The same for a file that git or an editor gave CRLF line ends or a BOM. */
export function fingerprint(content: Buffer | string): string {
  const text = content.toString().replace(/^\ufeff|\r(?=\n)/g, '');
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}

/** The same for a text that a formatter has rewrapped, or whose marks it has changed. */
export function looseFingerprint(content: Buffer | string): string {
  return fingerprint(content.toString().replace(/[\s*_|:,'"\\-]/g, ''));
}

/** Whether one version comes after another. A prerelease comes before its release. */
export function isNewer(version: string, other: string): boolean {
  const sortable = (text: string): string =>
    text.includes('-') ? text.replace('-', ' a') : `${text} b`;
  return sortable(version).localeCompare(sortable(other), 'en', { numeric: true }) > 0;
}
