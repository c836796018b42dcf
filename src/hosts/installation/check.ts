import { messageOf } from '../../errors.js';
import type { Project } from '../../store/project.js';

/** `ok` is a fact. A `warning` may be what the user wants. A `problem` is broken, and makes `doctor` exit 1. */
export type Finding =
  | { status: 'ok'; message: string }
  | {
      status: 'warning' | 'problem';
      message: string;
      /** What to do, as a sentence. */
      fix?: string;
    };

/** One section of `doctor`. It changes nothing, and with no findings it is left out. */
export type Check = (project: Project) => Finding[] | Promise<Finding[]>;

export function ok(message: string): Finding {
  return { status: 'ok', message };
}

export function warning(message: string, fix: string): Finding {
  return { status: 'warning', message, fix };
}

export function problem(message: string, fix: string): Finding {
  return { status: 'problem', message, fix };
}

/** What stops a check is its finding, and the other checks go on. A refusal carries its own remedy. */
export async function findingsOf(check: () => ReturnType<Check>): Promise<Finding[]> {
  try {
    return await check();
  } catch (error) {
    return [{ status: 'problem', message: messageOf(error) }];
  }
}
