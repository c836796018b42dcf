import type { CommandRun, Happening, Prompt, Timed } from '../hosts/transcripts/transcript.js';
import { cut } from '../text/cut.js';
import { shortHash } from '../text/short-hash.js';
import { optsOut } from '../triggers/classify.js';
import { emptyDigest, type Digest, type Said } from './digest.js';
import { instructionsIn } from './instructions-in.js';
import { readCommand } from './read-command.js';

/** Far more than a handoff shows of one text, so that no cut falls inside a secret that it shows. */
const longestText = 20_000;
const mostKept = { requests: 8, answers: 4, instructions: 60, commits: 12, checks: 6 };
/** Of all that was said, so many characters from the end are kept. */
const mostSaid = 8_000_000;
/** Spares most prompts the classifier. */
const mayOptOut =
  /[记記存写寫档檔留]|record|archiv|sav(?:e|ing)|log|remember|history|note|writ|keep|stor|persist|memor/i;
const acknowledgement =
  /^(?:Added|Amended|Unchanged)\b.*\[([0-9a-f]{8,})\]$|"status": "(?:added|amended|unchanged)",\s+"id": "([0-9a-f]+)"/m;
/** A check is the same one however its output is cut. */
const outputFilters = /(?: 2>&1)?(?: \| (?:tail|head|grep)\b[^|&;]*)*$/;
const ownRecordCommand = /\brrr\b[^\n|;]*\b(?:record|done)\b/;

/** Follows a conversation from its start, and keeps what matters of it. */
export class Digester {
  digest: Digest;
  /** Filled only if asked for. */
  said: Said[] = [];
  /** The times that belong to phases which were not to be recorded. */
  readonly hiddenSpans: [from: number, to: number][] = [];
  /** Whether the user has said "don't record this" since the last archive. */
  isOptedOut = false;
  private atPhaseStart: Digest;
  private saidLength = 0;
  /** The turn's prompt, unless the turn has archived, and its calls of other tools than this program's. */
  private turn?: { prompt: string; calls: number };

  constructor(
    folder: string,
    private readonly keepsAllSaid: boolean,
  ) {
    this.digest = emptyDigest(folder);
    this.atPhaseStart = structuredClone(this.digest);
  }

  take(happening: Timed<Happening>): void {
    const { digest } = this;
    if (happening.kind === 'unknown') return;
    if (happening.kind !== 'place') digest.lastAt = Math.max(digest.lastAt, happening.at);
    switch (happening.kind) {
      case 'prompt':
        this.takePrompt(happening);
        break;
      case 'answer':
        digest.answers = [...digest.answers, cut(happening.text, longestText)].slice(
          -mostKept.answers,
        );
        digest.isUnanswered = false;
        digest.ending = happening.mayBeFinal ? { how: 'finished' } : undefined;
        this.keepSaid('agent', happening);
        break;
      case 'call':
        digest.hasCalls = true;
        digest.ending = undefined;
        if (this.turn) this.turn.calls += 1;
        break;
      case 'ending':
        digest.ending = { how: happening.how, message: happening.message };
        break;
      case 'own-tool':
        if (this.turn) this.turn.calls -= 1;
        if (happening.tool === 'record' && !happening.input.dryRun && !happening.input.conversation)
          this.takeArchive(happening.output, happening.at);
        break;
      case 'command':
        this.takeCommand(happening);
        break;
      case 'edit':
        this.takeEdits(happening.paths);
        break;
      default:
        this.takeState(happening);
    }
  }

  /** Call this after the last happening. */
  finish(): void {
    this.endTurn();
    if (this.isOptedOut) this.hidePhase(Infinity);
  }

  /** Notes files as edited. A subagent's come last, and so say nothing of earlier checks. */
  takeEdits(paths: string[], outdatesChecks = true): void {
    const { files, checks } = this.digest;
    for (const path of paths) {
      files.delete(path);
      files.add(path);
    }
    if (paths.length > 0 && outdatesChecks)
      for (const check of checks.values()) check.isStale = true;
  }

  private takeState(
    happening: Extract<Happening, { kind: 'place' | 'plan' | 'todos' | 'todo' | 'summary' }>,
  ): void {
    const { digest } = this;
    if (happening.kind === 'place') {
      digest.folder = happening.folder;
      digest.branch = happening.branch || digest.branch;
    } else if (happening.kind === 'plan') {
      digest.plan = cut(happening.text, longestText);
    } else if (happening.kind === 'todos') {
      digest.todos = new Map(happening.todos.map((todo, index) => [String(index), todo]));
    } else if (happening.kind === 'todo') {
      const old = digest.todos.get(happening.id);
      const text = happening.text || old?.text;
      if (text)
        digest.todos.set(happening.id, {
          text,
          status: happening.status || old?.status || 'pending',
        });
    } else if (this.hiddenSpans.length === 0) {
      // A later summary would tell of the hidden phase too.
      digest.summary = cut(happening.text, longestText);
    }
  }

  private takePrompt(prompt: Timed<Prompt>): void {
    const { digest } = this;
    const { text, manner, id, at } = prompt;
    if (manner !== 'aside') {
      this.endTurn();
      this.turn = { prompt: shortHash(id || `${at} ${text}`), calls: 0 };
      digest.prompts.push(this.turn.prompt);
    }
    this.isOptedOut ||= mayOptOut.test(text) && optsOut(text);
    if (manner === 'typed') digest.firstRequest ??= cut(text, longestText);
    digest.requests = [...digest.requests, cut(text, longestText)].slice(-mostKept.requests);
    digest.instructions = [...new Set([...digest.instructions, ...instructionsIn(text)])].slice(
      -mostKept.instructions,
    );
    digest.isUnanswered = true;
    digest.ending = undefined;
    this.keepSaid('user', prompt);
  }

  private takeCommand(run: Timed<CommandRun>): void {
    const { digest } = this;
    const isOwnRecord =
      ownRecordCommand.test(run.line) && !/--(?:conversation|dry-run)/.test(run.line);
    if (isOwnRecord && run.outcome === 'passed' && acknowledgement.test(run.output)) {
      this.takeArchive(run.output, run.at);
      return;
    }
    const { files, commit, check } = readCommand(run);
    this.takeEdits(files);
    if (commit) digest.commits = [...digest.commits, commit].slice(-mostKept.commits);
    if (!check) return;
    const name = check.line.replace(outputFilters, '');
    digest.checks.delete(name);
    digest.checks = new Map([...digest.checks, [name, check] as const].slice(-mostKept.checks));
  }

  private takeArchive(output: string, at: number): void {
    const match = acknowledgement.exec(output);
    const recordId = match?.[1] ?? match?.[2];
    if (this.isOptedOut) this.hidePhase(at);
    this.isOptedOut = false;
    this.turn = undefined;
    this.digest.work = [];
    this.digest.archivedAt = at;
    if (recordId) this.digest.recordIds.push(recordId);
    this.atPhaseStart = structuredClone(this.digest);
  }

  private endTurn(): void {
    if (this.turn && this.turn.calls > 0) this.digest.work.push(this.turn.prompt);
    this.turn = undefined;
  }

  /** Goes back to the last archive, as if nothing had happened since. */
  private hidePhase(until: number): void {
    const from = this.atPhaseStart.lastAt;
    this.hiddenSpans.push([from, until]);
    this.digest = { ...structuredClone(this.atPhaseStart), ending: { how: 'finished' } };
    this.said = this.said.filter(({ at }) => from > 0 && at <= from);
  }

  private keepSaid(by: Said['by'], { text, at }: { text: string; at: number }): void {
    if (!this.keepsAllSaid) return;
    this.said.push({ by, text, at, prompt: this.digest.prompts.at(-1) });
    this.saidLength += text.length;
    while (this.saidLength > mostSaid && this.said.length > 1)
      this.saidLength -= this.said.shift()?.text.length ?? 0;
  }
}
