/** What a handler has to say. */
export interface Reply {
  /** Text for the model. */
  context?: string;
  /** A line for the user. */
  notice?: string;
  /** On PreToolUse: why the call must not run. */
  deny?: string;
  /** On Stop and SubagentStop: why the agent must go on. */
  block?: string;
}

/** The handlers' replies as one line of JSON, or nothing. Codex fails a hook for any key that it does not know. */
export function formatReplies(eventName: string, replies: Reply[]): string {
  const joined = (part: keyof Reply): string => {
    const texts = replies.map((reply) => reply[part]).filter(Boolean);
    return texts.join('\n').toWellFormed();
  };
  const context = joined('context');
  const deny = joined('deny');
  const block = joined('block');
  const notice = joined('notice');

  const output: Record<string, unknown> = {};
  if (context || deny) {
    output.hookSpecificOutput = {
      hookEventName: eventName,
      ...(context && { additionalContext: context }),
      ...(deny && { permissionDecision: 'deny', permissionDecisionReason: deny }),
    };
  }
  if (block) Object.assign(output, { decision: 'block', reason: block });
  if (notice) output.systemMessage = notice;
  return Object.keys(output).length > 0 ? `${JSON.stringify(output)}\n` : '';
}
