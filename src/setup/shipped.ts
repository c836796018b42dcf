import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf, Refusal } from '../errors.js';
import { programFolder } from '../hosts/layout.js';

/** What the build puts beside the program, so that any copy of it can install. */
export interface Contents {
  /** The skill's, from SKILL.md. */
  description: string;
  /** Texts by their path in a project. */
  skills: Record<string, string>;
  /** The names of the program's files, this one included. The entry point is last, and so is laid last. */
  program: string[];
}

export const contentsFile = 'contents.json';

export function shippedContents(): Contents {
  return JSON.parse(readShipped(contentsFile).toString()) as Contents;
}

/** The running program's own files, by their path in a project. */
export function shippedProgram(): Map<string, Buffer> {
  return new Map(
    shippedContents().program.map((name) => [`${programFolder}/${name}`, readShipped(name)]),
  );
}

function readShipped(name: string): Buffer {
  const path = join(import.meta.dirname, name);
  try {
    return readFileSync(path);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
    throw new Refusal(
      `This copy of the program lacks ${path}. Run \`rrr init\` from the rrr-context-history package.`,
    );
  }
}
