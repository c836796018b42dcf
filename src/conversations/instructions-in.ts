import { cut } from '../text/cut.js';

const directsInEnglish =
  /\b(?:don'?t|don’t|do not|never|always|must|make sure|avoid|instead|no need|should(?:n'?t| not)|without|only|keep|leave|stop \w+ing|prefer|remember|from now|skip)\b|^(?:please |just |and |also )?(?:use|no|ask) /i;
const directsInChinese =
  /不要|不用|不许|不准|不能|不得|不需要|无需|禁止|必须|一定|务必|记得|记住|注意|先不|暂不|一律|统一|始终|保持|只[改用能要看跑]|请用|改用|以后|(?<![特分区级类识个性告])别[^的人处]/;
const sentenceEnd = /(?<=[。！？；])|(?<=[.!?]) +|\n+/;
const codeBlock = /```[^]*?(?:```|$)/g;
const longestTyped = 3000;
const typedAroundPaste = 500;

/** The sentences of a prompt that tell the agent how to work, in the user's own words. */
export function instructionsIn(prompt: string): string[] {
  // In a long paste, such words belong to someone else.
  const typed =
    prompt.length > longestTyped
      ? `${prompt.slice(0, typedAroundPaste)}\n${prompt.slice(-typedAroundPaste)}`
      : prompt;
  return typed
    .replace(codeBlock, '\n')
    .split(sentenceEnd)
    .map((sentence) => sentence.trim())
    .filter(
      (sentence) =>
        (directsInEnglish.test(sentence) || directsInChinese.test(sentence)) &&
        !/^(?:i|we) don.?t (?:know|think|understand|see|get)\b/i.test(sentence),
    )
    .map((sentence) => cut(sentence, 600));
}
