import { isUtf8 } from 'node:buffer';
import { codeOf, Refusal } from '../../errors.js';
import { readBytes } from '../read-history.js';
import { projectFile, relativePath } from '../real-path.js';

export interface Change {
  /** Real and absolute. */
  path: string;
  /** The same, from the root. */
  name: string;
  /** Nothing stands for a missing file. */
  before: Buffer | undefined;
  after: Buffer | undefined;
}

export function sameContent(a: Buffer | undefined, b: Buffer | undefined): boolean {
  return a && b ? a.equals(b) : a === b;
}

/**
 * The project's files as they will be. Everything is planned here before anything is written, so a refusal changes
 * nothing. Names that lead to one file, as a linked AGENTS.md and CLAUDE.md do, share one change.
 */
export class Changes {
  private readonly files = new Map<string, Change>();
  /** Originals that the plan replaces or removes, and that cannot be made again. */
  readonly backups = new Map<string, Buffer>();

  constructor(readonly root: string) {}

  /** Where a name really leads, from the root. */
  realName(name: string): string {
    return this.file(name).name;
  }

  bytes(name: string): Buffer | undefined {
    return this.file(name).after;
  }

  /** Empty for a missing file. */
  text(name: string): string {
    const bytes = this.bytes(name) ?? Buffer.alloc(0);
    if (!isUtf8(bytes) || bytes.includes(0))
      throw new Refusal(`${name} is not UTF-8 text. Save it as UTF-8.`);
    return bytes.toString();
  }

  /** Without content, the file is removed. */
  set(name: string, content: Buffer | string | undefined): void {
    const file = this.file(name);
    this.files.delete(file.path);
    this.files.set(file.path, {
      ...file,
      after: typeof content === 'string' ? Buffer.from(content) : content,
    });
  }

  /** What `read` makes of a file's text. Its refusals give only a cause, and get the file's name here. */
  read<T>(name: string, read: (text: string) => T): T {
    const text = this.text(name);
    try {
      return read(text);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw new Refusal(`${name} cannot be used: ${error.message}. Mend that and try again.`);
    }
  }

  /** Edits a file's text. A file that the edit empties is removed. */
  edit(name: string, edit: (text: string) => string): void {
    const edited = this.read(name, edit);
    if (edited !== this.text(name)) this.set(name, edited || undefined);
  }

  /** Lets the plan change a file that is not the project's, such as git's ignore list. Returns the name to use. */
  admit(path: string): string {
    this.load(path);
    return path;
  }

  backUp(name: string, keptAs?: string): void {
    const { name: realName, before } = this.file(name);
    if (before) this.backups.set(keptAs ?? realName, before);
  }

  /** What differs from the disk, in the order that it was planned. */
  list(): Change[] {
    return [...this.files.values()].filter(({ before, after }) => !sameContent(before, after));
  }

  private load(path: string): Change {
    const known = this.files.get(path);
    if (known) return known;
    const name = relativePath(this.root, path);
    const before = readBytes({ path, name });
    const file = { path, name, before, after: before };
    this.files.set(path, file);
    return file;
  }

  private file(given: string): Change {
    try {
      const path = this.files.has(given) ? given : projectFile(this.root, given);
      return this.load(path);
    } catch (error) {
      if (codeOf(error) !== 'ENOTDIR') throw error;
      throw new Refusal(
        `${given} needs a folder where there is a file. Move that file out of the way.`,
      );
    }
  }
}
