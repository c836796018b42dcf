import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../../errors.js';
import { historyFileName } from '../../history/format.js';
import type { Clone } from '../../store/clone.js';
import { git, runGit } from '../../store/git.js';
import type { Finished } from '../../store/run-program.js';
import { cut } from '../../text/cut.js';
import { oneLine } from '../../text/one-line.js';
import { randomName } from '../../text/random-name.js';
import { shortHash } from '../../text/short-hash.js';

export const syncBranch = 'rrr-history';

/** Git's own words decide what a failure was, and no command may wait for a password. */
const plainGit = { LC_ALL: 'C', GIT_TERMINAL_PROMPT: '0' };
const networkLimitMs = 120_000;
const lostRace =
  /fetch first|non-fast-forward|cannot lock ref|failed to update ref|incorrect old value|already exists|stale info/;

/** The branch on one remote that holds the shared history and nothing else. It uses only git's plumbing. */
export class SharedBranch {
  /** The remote's branch as it was last seen. */
  readonly trackingRef: string;
  /** The commit that this clone's file last took in. */
  private readonly mergedRef: string;
  private readonly path: string;

  constructor(
    private readonly root: string,
    private readonly clone: Clone,
    readonly remote: string,
  ) {
    this.trackingRef = `refs/remotes/${remote}/${syncBranch}`;
    this.mergedRef = `refs/rrr/merged/${shortHash(`${remote}\n${clone.prefix}`)}`;
    this.path = clone.prefix + historyFileName;
  }

  /** The remote's latest commit, or nothing if it has no such branch yet. */
  async fetch(): Promise<string | undefined> {
    const refspec = `+refs/heads/${syncBranch}:${this.trackingRef}`;
    const fetched = await this.run([
      'fetch',
      '--quiet',
      '--no-tags',
      '--no-write-fetch-head',
      '--no-recurse-submodules',
      '--no-auto-gc',
      '--',
      this.remote,
      refspec,
    ]);
    if (fetched.code === 0) return this.commitAt(this.trackingRef);
    if (fetched.stderr.includes("couldn't find remote ref")) return undefined;
    throw new Refusal(
      `The remote "${this.remote}" did not answer (${causeOf(fetched)}). Nothing was changed.`,
    );
  }

  lastMerged(): Promise<string | undefined> {
    return this.commitAt(this.mergedRef);
  }

  async noteMerged(commit: string): Promise<void> {
    await git(this.root, 'update-ref', this.mergedRef, commit);
  }

  /** The history in a commit or ref. Empty if it has none. */
  async textAt(commit: string | undefined): Promise<string> {
    return commit ? (await this.run(['cat-file', 'blob', `${commit}:${this.path}`])).stdout : '';
  }

  async commit(text: string, parent: string | undefined): Promise<string> {
    // An index of its own leaves the user's alone, and keeps other projects' files on the branch.
    const env = { GIT_INDEX_FILE: join(this.clone.commonFolder, `rrr-index-${randomName()}`) };
    try {
      const blob = await this.must(['hash-object', '-w', '--no-filters', '--stdin'], {}, text);
      if (parent) await this.must(['read-tree', parent], env);
      await this.must(
        ['update-index', '--add', '-z', '--index-info'],
        env,
        `100644 ${blob}\t${this.path}\0`,
      );
      const tree = await this.must(['write-tree'], env);
      return await this.must(
        [
          'commit-tree',
          '-m',
          'Update the project history',
          ...(parent ? ['-p', parent] : []),
          tree,
        ],
        {},
      );
    } finally {
      rmSync(env.GIT_INDEX_FILE, { force: true });
    }
  }

  /** Returns false if someone else pushed first. It never forces. */
  async push(commit: string): Promise<boolean> {
    const pushed = await this.run([
      'push',
      '--porcelain',
      '--no-follow-tags',
      '--recurse-submodules=no',
      '--',
      this.remote,
      `${commit}:refs/heads/${syncBranch}`,
    ]);
    if (pushed.code === 0) await git(this.root, 'update-ref', this.trackingRef, commit);
    if (pushed.code === 0 || lostRace.test(pushed.stdout + pushed.stderr)) return pushed.code === 0;
    throw new Refusal(
      `The remote "${this.remote}" refused the push (${causeOf(pushed)}). What came in is merged, and your records wait here for the next sync.`,
    );
  }

  private commitAt(ref: string): Promise<string | undefined> {
    return git(this.root, 'rev-parse', '--quiet', '--verify', `${ref}^{commit}`);
  }

  private run(args: string[], env: object = {}, input?: string): Promise<Finished> {
    return runGit(this.root, args, {
      env: { ...process.env, ...plainGit, ...env },
      input,
      timeout: networkLimitMs,
    });
  }

  private async must(args: string[], env: object, input?: string): Promise<string> {
    const finished = await this.run(args, env, input);
    if (finished.code === 0) return finished.stdout.trim();
    throw new Refusal(
      `\`git ${args[0]}\` failed (${causeOf(finished)}). Your records wait here for the next sync.`,
    );
  }
}

/** An address in git's message may hold a password. */
function causeOf({ stderr, stdout }: Finished): string {
  return (
    cut(oneLine(`${stderr} ${stdout}`).replace(/:\/\/[^/@ ]+@/g, '://'), 300) || 'it took too long'
  );
}
