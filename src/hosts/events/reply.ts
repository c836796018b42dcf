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
  const [context, notice, deny, block] = (['context', 'notice', 'deny', 'block'] as const).map(
    (part) =>
      replies
        .flatMap((reply) => reply[part] || [])
        .join('\n')
        .toWellFormed(),
  );
  const specific = {
    ...(context && { additionalContext: context }),
    ...(deny && { permissionDecision: 'deny', permissionDecisionReason: deny }),
  };
  const output = {
    ...((context || deny) && { hookSpecificOutput: { hookEventName: eventName, ...specific } }),
    ...(block && { decision: 'block', reason: block }),
    ...(notice && { systemMessage: notice }),
  };
  return Object.keys(output).length > 0 ? `${JSON.stringify(output)}\n` : '';
}
