import type { Ending } from './transcript.js';

const limitWords =
  /\b(?:usage|rate|session|weekly|spend\w*|\d-hour)[ _-]limit|\blimit reached|\bhit your [\w ]*limit|out of (?:extra )?usage|quota|credit balance|billing_error|too many requests|\b429\b/i;

/** Whether a host's error says that the account may not be used for now. */
export function isUsageLimit(error: string): boolean {
  return limitWords.test(error);
}

/** How a turn ended that a host's error cut off. `code` is the host's own name for the error. */
export function failure(message: string, code = ''): Ending {
  return { kind: 'ending', how: isUsageLimit(`${code} ${message}`) ? 'limit' : 'error', message };
}
