import { maskCodeSpans } from '../text/code-spans.js';
import { looksInjected } from '../text/injected.js';
import { oneLine } from '../text/one-line.js';

export const fieldLimit = 2000;

const placeholder =
  /^[[(（【]?(?:(?:todo|tbd|fixme)(?:[:：]? ?(?:fill.{0,20}|later|待?补充|待?填写))?|x{3,}|n\/a|none|null|undefined|placeholder|lorem ipsum.*|待补充|待填写?|待定|待完善|同上|略|暂?无|占位符?|[.。…\-_—?？ ]*)[\])）】]?[.。]?$|^<(?:topic|keywords|problem|conclusion|text|[a-z,]+(?: [a-z,]+)+|[\u4e00-\u9fff、]+)>$|^\{\{[^}]*\}\}$/i;

export const conversationLink =
  /(?:claude\.ai\/(?:chat|share|code)\/|(?:chatgpt\.com|chat\.openai\.com)\/(?:(?:g\/[\w-]+\/)?c|s|share|codex\/tasks)\/|codex:\/\/threads\/)[\w-]+|\.(?:claude[/\\]projects|codex[/\\]sessions)[/\\]\S{0,300}[0-9a-f]{12}\.jsonl|(?:claude (?:--resume|-r)|codex (?:exec )?resume|(?:claude(?:[ _]code)?|codex)[ _]?(?:session|thread|conversation|会话|对话)(?:[ _]?id)?)[ :：=]{0,3}[0-9a-f]{8}-[0-9a-f-]{27}/gi;

export function isPlaceholder(text: string): boolean {
  return text.length < 200 && placeholder.test(oneLine(text));
}

/** Why a text may not be archived, secrets aside, or nothing if it may. */
export function whyUnfit(text: string): string | undefined {
  if (text.length > 2 * fieldLimit || Array.from(text).length > fieldLimit) {
    return `is longer than ${fieldLimit} characters. Keep the conclusion and leave out code and logs`;
  }
  if (!text.isWellFormed() || /\ufffd|\?{4}|^\?{2,}$/.test(maskCodeSpans(text))) {
    return 'arrived garbled, with replacement characters or question marks in place of text: something on the way does not use UTF-8. Use the MCP tool, or `--input` with a UTF-8 file. If the marks are meant, put them in backticks';
  }
  if (isPlaceholder(text)) return 'is a placeholder. Say what really happened';
  if (looksInjected(text))
    return 'holds text that was recalled from the history. Archive only what is new, in your own words';
  if (text.search(conversationLink) >= 0)
    return "points to a host's conversation, which others cannot open. Write down what was concluded there";
  return undefined;
}
