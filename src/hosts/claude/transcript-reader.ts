import { failure } from '../transcripts/failure.js';
import { contentText, fieldsOf, itemsOf, textOf, type Fields } from '../transcripts/loose-json.js';
import type { Happening, LineReader, Prompt } from '../transcripts/transcript.js';
import { readCall, readResult, readUnfinished, type Call } from './transcript-calls.js';
import { interruptionMark, slashCommand, userWords } from './user-words.js';

const humanOrigins = ['human', 'sdk'];
const subagentDeeds: Happening['kind'][] = ['edit', 'command', 'own-tool'];

export class ClaudeReader implements LineReader {
  private branch = '';
  private readonly calls = new Map<string, Call>();
  /** A slash command is a request only if the agent goes on to answer it, unlike `/model` or `/exit`. */
  private command: Prompt | undefined;
  /** What the user typed while the agent worked, and the agent has not been given yet. */
  private queued: string[] = [];
  /** Newer releases note such a message twice: in the queue, and as an attachment. */
  private readonly asidesOfStep = new Set<string>();

  constructor(private folder: string) {}

  read(line: Fields): Happening[] {
    switch (line.type) {
      case 'user':
      case 'assistant':
        return line.isSidechain
          ? this.readSubagent(line)
          : [...this.readPlace(line), ...this.readMessage(line)];
      case 'progress':
        return this.readSubagent(fieldsOf(fieldsOf(line.data).message));
      case 'queue-operation':
        return this.readQueue(line);
      case 'attachment':
        return line.isSidechain ? [] : this.readAttachment(fieldsOf(line.attachment));
      case 'system':
        return this.readSystem(line);
      default:
        return line.cwd ? [{ kind: 'unknown' }] : [];
    }
  }

  finish(): Happening[] {
    return [...this.calls.values()].flatMap(readUnfinished);
  }

  private readPlace(line: Fields): Happening[] {
    const folder = textOf(line.cwd) || this.folder;
    const branch = textOf(line.gitBranch);
    if (folder === this.folder && branch === this.branch) return [];
    this.folder = folder;
    this.branch = branch;
    return [{ kind: 'place', folder, branch }];
  }

  private readMessage(line: Fields): Happening[] {
    const { content } = fieldsOf(line.message);
    if (content === undefined) return [{ kind: 'unknown' }];
    const blocks =
      typeof content === 'string' ? [{ type: 'text', text: content }] : itemsOf(content);
    if (line.type === 'user') return this.readUser(line, blocks);
    this.asidesOfStep.clear();
    return [...this.takeCommand(), ...this.readAssistant(line, blocks)];
  }

  /** A subagent's words are not the user's or the agent's, but what it did counts. */
  private readSubagent(line: Fields): Happening[] {
    const happenings = itemsOf(fieldsOf(line.message).content).flatMap((block) =>
      block.type === 'tool_use' ? this.beginCall(line, block) : this.endCall(line, block),
    );
    return happenings.filter(({ kind }) => subagentDeeds.includes(kind));
  }

  private readAssistant(line: Fields, blocks: Fields[]): Happening[] {
    const { model, stop_reason: stopReason } = fieldsOf(line.message);
    if (line.isApiErrorMessage) return [failure(contentText(blocks), textOf(line.error))];
    // Such as "No response requested."
    if (model === '<synthetic>') return [];
    return blocks.flatMap((block): Happening[] => {
      if (block.type === 'tool_use') return this.beginCall(line, block);
      const text = block.type === 'text' ? textOf(block.text).trim() : '';
      if (!text || text === '(no content)') return [];
      return [{ kind: 'answer', text, mayBeFinal: stopReason !== 'tool_use' }];
    });
  }

  private readUser(line: Fields, blocks: Fields[]): Happening[] {
    const texts = blocks.flatMap((block) => (block.type === 'text' ? textOf(block.text) : []));
    if (line.isCompactSummary) return [{ kind: 'summary', text: summaryIn(texts.join('\n')) }];
    // A skill's text follows the command that calls it.
    if (line.isMeta) return texts[0]?.includes('Caveat:') ? [] : this.takeCommand();

    const hasResults = blocks.some((block) => block.type === 'tool_result');
    const happenings = blocks.flatMap((block) => this.endCall(line, block));
    if (texts.some((text) => interruptionMark.test(text)))
      happenings.push({ kind: 'ending', how: 'interrupted' });
    if (!isFromHuman(line)) return happenings;

    const words = texts.map(userWords).filter(Boolean).join('\n');
    if (hasResults) return [...happenings, ...this.aside(words)];
    const isOnlyPicture = !words && blocks.some((block) => block.type === 'image');
    return [...happenings, ...this.readPrompt(line, isOnlyPicture ? '[a picture]' : words)];
  }

  private readPrompt(line: Fields, words: string): Happening[] {
    const id = textOf(line.uuid) + textOf(line.timestamp);
    const command = slashCommand(words);
    this.command = command ? { kind: 'prompt', manner: 'command', text: command, id } : undefined;
    this.queued = this.queued.filter((text) => text !== words);
    if (!words || command !== undefined) return [];
    return [{ kind: 'prompt', manner: 'typed', text: words, id }];
  }

  private takeCommand(): Happening[] {
    const { command } = this;
    this.command = undefined;
    return command ? [command] : [];
  }

  private beginCall(line: Fields, block: Fields): Happening[] {
    const call = {
      name: textOf(block.name),
      input: fieldsOf(block.input),
      folder: textOf(line.cwd) || this.folder,
      startedAt: Date.parse(textOf(line.timestamp)),
    };
    this.calls.set(textOf(block.id), call);
    return [{ kind: 'call' }, ...readCall(call)];
  }

  private endCall(line: Fields, block: Fields): Happening[] {
    const id = textOf(block.tool_use_id);
    const call = block.type === 'tool_result' && this.calls.get(id);
    if (!call) return [];
    this.calls.delete(id);
    return readResult(call, block, fieldsOf(line.toolUseResult));
  }

  /** A message that is dequeued follows as a `user` line. One that is removed was slipped into the turn. */
  private readQueue(line: Fields): Happening[] {
    const words = userWords(contentText(line.content));
    if (line.operation === 'enqueue') {
      if (words && !words.startsWith('/')) this.queued.push(words);
      return [];
    }
    const waiting = this.queued.splice(0);
    if (line.operation !== 'remove') return [];
    return waiting.flatMap((text) => this.aside(text));
  }

  private readAttachment(attachment: Fields): Happening[] {
    const { type, prompt, commandMode = 'prompt', isMeta } = attachment;
    const isTyped = commandMode === 'prompt' && !isMeta && isFromHuman(attachment);
    return type === 'queued_command' && isTyped ? this.aside(userWords(contentText(prompt))) : [];
  }

  private readSystem({ subtype, isSidechain }: Fields): Happening[] {
    if (subtype === 'local_command') this.command = undefined;
    // It is written only after a turn that ended by itself.
    const hasFinished = subtype === 'stop_hook_summary' && !isSidechain;
    return hasFinished ? [{ kind: 'ending', how: 'finished' }] : [];
  }

  private aside(text: string): Happening[] {
    if (!text || this.asidesOfStep.has(text)) return [];
    this.asidesOfStep.add(text);
    return [{ kind: 'prompt', manner: 'aside', text }];
  }
}

/** Older releases do not say where a message came from. */
function isFromHuman(line: Fields): boolean {
  const origin = textOf(line.turnOrigin) || textOf(fieldsOf(line.origin).kind);
  return !origin || humanOrigins.includes(origin);
}

/** Drops the reasoning before a summary, and the directions after it, which name the transcript. */
function summaryIn(message: string): string {
  const start = /^(?:Summary:|<summary>)\s*/m.exec(message);
  const summary = start
    ? message.slice(start.index + start[0].length)
    : message.replace(/^This session is being continued.*\s*(?:Analysis:[^]*)?/, '');
  const directions =
    /\n(?:<\/summary>|If you need specific details from before|(?:Please c|C)ontinue the conversation from where)[^]*/;
  return summary.replace(directions, '').trim();
}
