/** A message that Claude Code, or a program that drives it, wrote in the user's place. */
const hostMessage =
  /^(?:<(?:task-notification|local-command-\w+|bash-(?:input|stdout|stderr|notification)|agent-notification|teammate-message|user-prompt-submit-hook|user-memory-input|tick)[\s>]|Caveat: The messages below|This session is being continued from a previous|(?:Subagent)?Stop hook feedback:|Base directory for this skill:|\[Image: (?:source|original)[^\n]*\]$|Tool loaded\.$|Unknown (?:skill|slash command): )/;
/** What is put around or beside the user's words. */
const hostBlock = /<(system[-_](?:reminder|instruction)|ide_\w+|[a-z-]+-hook)>[^]*?(?:<\/\1>|$)/g;

export const interruptionMark = /^\[Request interrupted by user[^\]]*\]\s*/;

/** What the user typed of a block of text in a `user` line. */
export function userWords(text: string): string {
  const words = text.trim().replace(interruptionMark, '');
  // A tag within a sentence is one that the user is writing about.
  const own = words.replace(hostBlock, (block, _name, offset: number) =>
    offset === 0 || /[\n>]/.test(words.charAt(offset - 1)) ? '' : block,
  );
  return hostMessage.test(own.trim()) ? '' : own.trim();
}

/** A slash command as it was typed, if the text is Claude Code's note of one. */
export function slashCommand(text: string): string | undefined {
  if (!/^<command-(?:name|message)>/.test(text)) return undefined;
  const name = /<command-name>\/?([^<]*)</.exec(text)?.[1];
  const args = /<command-args>([^]*)<\/command-args>/.exec(text)?.[1];
  return name ? ['/' + name, args].join(' ').trim() : '';
}

/** What the user said on declining a tool call, or nothing if the result is no such refusal. */
export function wordsOfRefusal(result: string): string | undefined {
  if (!/^The user doesn't want to (?:proceed|take this action)/.test(result)) return undefined;
  const words = /(?:the user said|reason for the rejection):\s*([^]*)/.exec(result)?.[1];
  return words ? userWords(words.replace(/\n\nNote: The user's next message[^]*/, '')) : '';
}
