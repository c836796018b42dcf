/** When to archive unasked, in the words of SKILL.md. */
export const archivingBar =
  'If a result is verified and would otherwise have to be worked out again, archive it before your final answer; routine edits are not worth it.';
