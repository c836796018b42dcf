const failureSigns = [
  /\b[1-9]\d* (?:(?:tests? )?failed|failing|failures?)\b/, // pytest, Jest, Mocha, RSpec
  /\b(?:fail|Failures:|Failed:) +[1-9]/, // node --test, JUnit, .NET
  /^(?:--- )?FAIL(?:ED)?\b/m, // Go, unittest
  /BUILD FAIL/, // Maven, Gradle
  /^Failed with exit code/m, // rrr guard run
  /^npm (?:ERR!|error)/m,
  /^make.*\*\*\* /m,
];

/** The verdict comes last. */
const tailLength = 3000;

/**
 * Whether a shell tool's output says that tests failed. Not every host gives the exit code, and a pipe
 * hides it in all of them. `response` is the output, or an object that holds it.
 */
export function looksFailed(response: unknown): boolean {
  const outputs = typeof response === 'object' && response ? Object.values(response) : [response];
  return outputs
    .filter((output) => typeof output === 'string')
    .map((output) => output.slice(-tailLength))
    .some((tail) => failureSigns.some((sign) => sign.test(tail)));
}
