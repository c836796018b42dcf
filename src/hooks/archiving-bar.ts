/** When to archive unasked, in the words of SKILL.md. */
export const archivingBar =
  'If the result is verified and a later conversation would otherwise have to work it out again, archive it before your final answer; routine edits are not worth it.';
