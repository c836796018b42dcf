/** About ten random letters and digits, for a file name. They are no secret. */
export function randomName(): string {
  return Math.random().toString(36).slice(2);
}
