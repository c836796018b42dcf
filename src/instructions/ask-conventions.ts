import { findSecrets, maskSecrets } from '../archive/secrets/find-secrets.js';
import { askHost } from '../hosts/ask-host.js';
import type { HostKey } from '../hosts/registry.js';
import { cut } from '../text/cut.js';
import { withoutControls } from '../text/one-line.js';
import { withoutImports } from './plain-rule-text.js';

const question = `Read a few typical source files, tests and configuration files of the project in this folder, in at most ten tool calls. Do not open files that may hold secrets.
Then write the "Conventions" section of its instruction file for coding agents: at most 12 Markdown bullets on naming, structure, error handling, tests and formatting, each one something you saw. Use the language of the README.
Answer with the bullets and nothing else. This is known already:`;

const fencedAnswer = /^```(?:markdown|md)?\n([^]*)\n```$/;
const repeatedTitle = /^#+ Conventions\s*/i;
const topHeadingMark = /^#{1,2}(?= )/gm;

/** A host's account of a project's conventions, made fit to stand as one section of an instruction file. */
export async function askConventions(
  folder: string,
  known: string,
  host?: HostKey,
): Promise<string> {
  const { answer } = await askHost(`${question}\n\n${known}`, folder, host);
  const text = withoutControls(answer)
    .trim()
    .replace(fencedAnswer, '$1')
    .replace(repeatedTitle, '')
    .replace(topHeadingMark, '###');
  return cut(maskSecrets(text, await findSecrets(text)), 8000).replace(/.+/g, withoutImports);
}
