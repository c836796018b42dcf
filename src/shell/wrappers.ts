import { runnersOf, type Runner } from './programs.js';

const assignment = /^\w+=/;
/** What a wrapper takes for itself: a flag, or a number such as the `5s` of `timeout 5s`. */
const wrapperArgument = /^(?:-|[\d.]+[smhd]?$)/;

/** Whether a word names a program such as `sudo`, which runs the rest of its words. */
export function isWrapper(word: string): boolean {
  return runnersOf(word, 'rest').length > 0;
}

/** The words from the program that really runs. With nothing after it, that is the wrapper itself. */
export function withoutWrappers(words: string[]): string[] {
  let wrapper: Runner | undefined;
  let isValue = false;
  for (const [at, word] of words.entries()) {
    if (isValue) {
      isValue = false;
      continue;
    }
    const onlyLooksUp = word === 'command' && words[at + 1]?.toLowerCase() === '-v';
    if (onlyLooksUp) return words.slice(at);

    const [nextWrapper] = runnersOf(word, 'rest');
    if (nextWrapper) wrapper = nextWrapper;
    else if (wrapper && wrapperArgument.test(word)) isValue = wrapper.valueFlags.includes(word);
    else if (!assignment.test(word)) return words.slice(at);
  }
  return wrapper ? words.slice(words.findLastIndex(isWrapper)) : [];
}
