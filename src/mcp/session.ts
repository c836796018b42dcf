import { existsSync } from 'node:fs';
import { findClone } from '../store/clone.js';
import { realPath } from '../store/real-path.js';

/** What the server has learnt from the hooks about the conversation that it serves. */
export class Session {
  sessionId: string | undefined;
  private moved: string | undefined;

  constructor(readonly launchFolder: string) {}

  /** Where the tools work. */
  get directory(): string {
    return this.moved && existsSync(this.moved) ? this.moved : this.launchFolder;
  }

  /** Follows the main agent into another worktree of the clone, and back. */
  follow(sessionId: string, folder: string): void {
    this.sessionId = sessionId;
    const launched = existsSync(this.launchFolder)
      ? findClone(realPath(this.launchFolder))
      : undefined;
    const now = findClone(folder);
    const isOtherWorktree =
      now && now.top !== launched?.top && (!launched || now.commonFolder === launched.commonFolder);
    this.moved = isOtherWorktree ? folder : undefined;
  }
}
