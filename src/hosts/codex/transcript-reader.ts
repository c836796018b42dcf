import { failure } from '../transcripts/failure.js';
import { contentText, fieldsOf, textOf, type Fields } from '../transcripts/loose-json.js';
import type { Happening, LineReader, Origin } from '../transcripts/transcript.js';
import { ModelCalls } from './transcript-calls.js';
import { readCommandItem, readFileChange, readMcpCall } from './transcript-items.js';

/** A message that Codex wrote in the user's place. */
const hostMessage =
  /^(?:<(?:user_instructions|environment_context|user_shell_command|user_action|turn_aborted|subagent_notification|hook_prompt|skill)[\s>]|# AGENTS\.md instructions)/;
/** What the editor extension and the app put before the user's words. */
const editorContext =
  /^# (?:Context from my IDE|Files mentioned|In app browser)[^]*?## My request(?: for Codex)?:/;
const summaryPreface = /^Another language model started to solve this problem.*\n?/;

/** Reads both of Codex's formats. A conversation keeps the older one when a newer release resumes it. */
export class CodexReader implements LineReader {
  private folder: string;
  /** In the older format a fork copies its parent's lines, and the parent's `session_meta` with them. */
  private writerId: string;
  private promptCount = 0;
  /** Whether every finished command is reported as an item. */
  private hasItems = false;
  private lastAnswer = '';
  private hasFailed = false;
  private readonly calls = new ModelCalls();

  constructor(private readonly origin: Origin) {
    this.folder = origin.folder;
    this.writerId = origin.sessionId;
  }

  read(line: Fields): Happening[] {
    const payload = fieldsOf(line.payload);
    switch (line.type) {
      case 'session_meta':
        return this.readMeta(payload);
      case 'turn_context':
        this.folder = textOf(payload.cwd) || this.folder;
        return [{ kind: 'place', folder: this.folder }];
      case 'event_msg':
        return this.readEvent(payload);
      case 'response_item':
        return this.readModelItem(payload, Date.parse(textOf(line.timestamp)));
      case 'compacted':
        return [{ kind: 'summary', text: textOf(payload.message).replace(summaryPreface, '') }];
      default:
        return [{ kind: 'unknown' }];
    }
  }

  finish(): Happening[] {
    return this.calls.finish();
  }

  private readMeta(meta: Fields): Happening[] {
    this.writerId = textOf(meta.id);
    if (this.writerId !== this.origin.sessionId) return [];
    this.hasItems = meta.history_mode === 'paginated';
    return [{ kind: 'place', folder: this.folder, branch: textOf(fieldsOf(meta.git).branch) }];
  }

  private readEvent(event: Fields): Happening[] {
    switch (event.type) {
      case 'item_completed':
        return this.readItem(fieldsOf(event.item)).map((happening) =>
          happening.kind === 'command'
            ? { ...happening, startedAt: Number(event.started_at_ms) }
            : happening,
        );
      case 'user_message':
        return this.prompt(textOf(event.message));
      case 'agent_message':
        return this.answer(textOf(event.message), event.phase);
      case 'exec_command_end':
        this.calls.settle(event.call_id);
        return readCommandItem(event, this.folder);
      case 'patch_apply_end':
        return readFileChange(event, this.folder);
      case 'mcp_tool_call_end':
        this.calls.settle(event.call_id);
        return readMcpCall(fieldsOf(event.invocation), fieldsOf(event.result).Ok);
      case 'task_complete':
      case 'turn_complete':
        return event.error ? this.fail(fieldsOf(event.error)) : this.complete(event);
      case 'error':
        return this.fail(event);
      case 'turn_aborted':
        return [{ kind: 'ending', how: 'interrupted' }];
      default:
        return [];
    }
  }

  private readItem(item: Fields): Happening[] {
    switch (item.type) {
      case 'UserMessage':
        return this.prompt(contentText(item.content), textOf(item.id));
      case 'AgentMessage':
        return this.answer(contentText(item.content), item.phase);
      case 'Plan':
        return [{ kind: 'plan', text: textOf(item.text) }];
      case 'CommandExecution':
        return readCommandItem(item, this.folder);
      case 'FileChange':
        return readFileChange(item, this.folder);
      case 'McpToolCall':
        return readMcpCall(item, item.result);
      default:
        return [];
    }
  }

  private readModelItem(item: Fields, at: number): Happening[] {
    const type = textOf(item.type);
    if (type.endsWith('_call')) return this.calls.begin(item, this.folder, at);
    if (!type.endsWith('_call_output')) return [];
    if (!this.hasItems) return this.calls.end(item);
    this.calls.settle(item.call_id);
    return [];
  }

  private prompt(message: string, itemId?: string): Happening[] {
    const text = message.trim().replace(editorContext, '').trim();
    if (hostMessage.test(text)) return [];
    this.promptCount += 1;
    this.lastAnswer = '';
    this.hasFailed = false;
    const id = `${this.writerId} ${itemId ?? this.promptCount}`;
    return [{ kind: 'prompt', manner: 'typed', text: text || '[a picture]', id }];
  }

  private answer(message: string, phase?: unknown): Happening[] {
    const text = message.trim();
    if (!text || text === this.lastAnswer) return [];
    this.lastAnswer = text;
    this.hasFailed = false;
    return [{ kind: 'answer', text, mayBeFinal: phase !== 'commentary' }];
  }

  private complete(event: Fields): Happening[] {
    // Some releases report the error first, and then complete the turn as usual.
    if (this.hasFailed) return [];
    return [...this.answer(textOf(event.last_agent_message)), { kind: 'ending', how: 'finished' }];
  }

  private fail(error: Fields): Happening[] {
    this.hasFailed = true;
    return [failure(textOf(error.message), textOf(error.codex_error_info))];
  }
}
