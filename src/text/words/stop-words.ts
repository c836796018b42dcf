/** Words that say nothing of a subject. They are neither indexed nor searched for. */
export const stopWords = new Set(
  `a about after again all also am an and any anything are aren as at be because been before being both but by can could
  couldn d did didn do does doesn doing don during each for from had hadn has hasn have haven having he her here hers herself
  him himself his how i if in into is isn it its itself just ll m me might my myself of on or our ours re s shall she should
  shouldn so some something such t than that the their theirs them themselves then there these they this those to too us ve very
  was wasn we were weren what when where whether which while who whom whose why will with would wouldn you your yours`.split(
    /\s+/,
  ),
);

/** Chinese characters that are grammar when they stand alone. Inside a pair they still count. */
export const stopCharacters =
  '的了是在和与及或把被就都也还又吗呢吧啊呀么这那个我你他她它们有着之其而';
