import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { hostOf, type HostKey } from '../../src/hosts/registry.js';
import { hookCommand } from '../../src/hosts/launcher.js';
import { programFile } from '../../src/hosts/layout.js';
import { createAuthor, type Author } from './author.js';
import type { Generated } from './generate-history.js';
import { timeProcess, type Sample } from './time-process.js';

export const historyName = '.Codex/对话历史.md';

/** A temporary git repository with the program installed, a generated history and a home folder of its own. */
export class Workspace {
  private readonly sandbox = realpathSync(mkdtempSync(join(tmpdir(), 'rrr-bench-')));
  private readonly cleanUps: (() => unknown)[] = [];
  readonly root = join(this.sandbox, 'project');
  readonly env = { PATH: process.env.PATH ?? '', HOME: join(this.sandbox, 'home') };
  /** Writes new records and prompts, none of which are in the history. */
  readonly author: Author;
  /** While set, processes report their peak memory. */
  weigh = false;

  constructor(
    readonly history: Generated,
    seed: number,
  ) {
    this.author = createAuthor(seed + 1);
    for (const folder of [this.root, this.env.HOME]) mkdirSync(folder);
    this.git('init', '--initial-branch=main');
    this.run('node', [resolve('dist/program/rrr.cjs'), 'init']);
    this.write(historyName, history.text);
  }

  write(file: string, text: string): void {
    mkdirSync(dirname(join(this.root, file)), { recursive: true });
    writeFileSync(join(this.root, file), text);
  }

  run(command: string, args?: string[], input?: string): Sample {
    return timeProcess({ command, args, input, cwd: this.root, env: this.env, weigh: this.weigh });
  }

  /** The installed command line. */
  rrr(args: string[], input?: string): Sample {
    return this.run('node', [programFile, ...args], input);
  }

  /** A hook, through the command that `init` gave the host. Unless `fields` name one, each is a new conversation. */
  hook(
    event: string,
    fields: object = {},
    { host = 'codex', rules = false }: { host?: HostKey; rules?: boolean } = {},
  ): Sample {
    const payload = {
      hook_event_name: event,
      session_id: crypto.randomUUID(),
      cwd: this.root,
      ...fields,
    };
    return this.run(
      hookCommand({ ...hostOf(host), key: host }, 'project', rules ? '--rules' : ''),
      [],
      JSON.stringify(payload),
    );
  }

  /** Archives a new record. `variables` are set for that command, as in a shell. */
  record(flags: string[] = [], variables = ''): Sample {
    const fields = Object.entries(this.author.record()).map(
      ([name, value]) => `--${name}=${String(value)}`,
    );
    return this.run(`${variables} node`, [
      programFile,
      'record',
      '--host=codex',
      ...fields,
      ...flags,
    ]);
  }

  git(...args: string[]): void {
    const identity = ['-c', 'user.name=bench', '-c', 'user.email=bench@example.com'];
    execFileSync('git', [...identity, ...args], { cwd: this.root, env: this.env, stdio: 'pipe' });
  }

  someRecord(): Generated['records'][number] {
    return this.author.random.pick(this.history.records);
  }

  /** Three keywords of some record. */
  query(): string {
    return this.someRecord().keywords.slice(0, 3).join(' ');
  }

  onClose(cleanUp: () => unknown): void {
    this.cleanUps.push(cleanUp);
  }

  async close(): Promise<void> {
    for (const cleanUp of this.cleanUps) await cleanUp();
    rmSync(this.sandbox, { recursive: true, force: true });
  }
}
