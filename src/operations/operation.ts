import type * as v from 'valibot';
import type { HostKey } from '../hosts/registry.js';
import type { Project } from '../store/project.js';

export type InputSchema = v.StrictObjectSchema<v.ObjectEntries, undefined>;

export interface Caller {
  /** Missing if the client is neither host. */
  host?: HostKey;
  /** The conversation that calls, where the host says. */
  sessionId?: string;
}

export interface Context {
  project: Project;
  /** Reports how far a long run has come. Only a terminal shows it. */
  progress?: (step: string, done: number, total: number) => void;
  /** The MCP client that calls. Without one, the environment tells who does. */
  caller?: Caller;
  /** Whether a person is reading the result in a terminal. */
  atTerminal?: () => boolean;
}

export interface Outcome {
  /** Said beside the result, such as that the history has conflict markers. */
  warnings?: string[];
}

/** One verb, declared once. Flags, help, the MCP schema and the library's types all come from this. */
export interface Operation<
  Schema extends InputSchema = InputSchema,
  Result = Outcome,
  Positionals = readonly string[],
> {
  summary: string;
  example: string;
  /** Each field is also a flag: `dryRun` is `--dry-run`. */
  input: Schema;
  /** The fields that the command line gives by position. The last one takes all remaining words. */
  positionals?: Positionals;
  /** A flag that names a JSON file, or `-` for standard input, holding `field` or else the whole input. */
  jsonFlag?: { name: string; field?: string };
  /** Whether this input changes files. */
  writes?(input: v.InferOutput<Schema>): boolean;
  /** Whether it can drop text, so that a host must ask before an agent calls it. */
  destroys?: true;
  run(input: v.InferOutput<Schema>, context: Context): Result | Promise<Result>;
  /** The result for a person or an agent to read. */
  render(result: Result): string;
  /** Whether the result is "no match" or "findings", for which the command exits 1. */
  fellShort?(result: Result): boolean;
}

export function defineOperation<
  Schema extends InputSchema,
  Result extends object,
  const Positionals extends readonly (keyof Schema['entries'] & string)[] = [],
>(operation: Operation<Schema, Result, Positionals>): Operation<Schema, Result, Positionals> {
  return operation;
}
