/** Whether an environment variable is `1` or `true`. */
export function isSwitchedOn(variable: string): boolean {
  return /^(?:1|true)$/i.test(process.env[variable] ?? '');
}
