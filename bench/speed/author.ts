import { seededRandom, type Random } from './random.js';
import {
  chineseGlue,
  chineseWords,
  englishGlue,
  englishWords,
  identifiers,
  paths,
} from './vocabulary.js';

export interface Fields {
  topic: string;
  keywords: string[];
  problem: string;
  conclusion: string;
  output?: string;
  verified?: string;
  locations?: string[];
  remaining?: string;
}

export interface Author {
  random: Random;
  /** Seven in ten are Chinese, and one in four takes the short form. */
  record(): Fields;
  /** Prose of exactly this many characters. */
  prose(length: number): string;
}

/** Invents text with a long-tailed vocabulary, in which a record keeps returning to its own few words. */
export function createAuthor(seed: number): Author {
  const random = seededRandom(seed);

  function subject(): {
    keywords: string[];
    topic: string;
    say: (least: number, most: number) => string;
  } {
    const inChinese = random.fraction() < 0.7;
    const [words, glue, space] = inChinese
      ? [chineseWords, chineseGlue, '']
      : [englishWords, englishGlue, ' '];
    const own = random.several(3, 5, () => random.pickCommon(words));
    const name = random.pickCommon(identifiers);
    const word = (): string => {
      const draw = random.fraction();
      if (draw < 0.05) return ` ${draw < 0.03 ? name : random.pickCommon(identifiers)} `;
      if (draw < 0.35) return random.pickCommon(glue);
      return draw < 0.5 ? random.pick(own) : random.pickCommon(words);
    };
    return {
      keywords: [...new Set([...own, name])],
      topic: [...own.slice(0, 2), random.pickCommon(words)].join(space),
      say: (least, most) =>
        [random.pickCommon(words), ...random.several(least, most, word)]
          .join(space)
          .replace(/ +/g, ' ')
          .trim(),
    };
  }

  return {
    random,
    record() {
      const { keywords, topic, say } = subject();
      const short = { topic, keywords, problem: say(6, 16), conclusion: say(10, 18) };
      if (random.fraction() < 0.25) return short;
      return {
        ...short,
        conclusion: `${short.conclusion}；${say(10, 40)}`,
        output: say(6, 16),
        verified: say(3, 8),
        locations: [...new Set(random.several(1, 3, () => random.pickCommon(paths)))],
        ...(random.fraction() < 0.2 && { remaining: say(4, 10) }),
      };
    },
    prose(length) {
      let text = '';
      while (text.length < length) text += `${subject().say(10, 30)}。`;
      return text.slice(0, length);
    },
  };
}
