export interface Random {
  /** From 0 up to, but short of, 1. */
  fraction(): number;
  between(least: number, most: number): number;
  pick<T>(items: readonly T[]): T;
  /** Zipf's law: the item of rank n comes up about 1/n as often as the first. */
  pickCommon<T>(items: readonly T[]): T;
  several<T>(least: number, most: number, make: () => T): T[];
}

/** The same seed gives the same draws on every machine. */
export function seededRandom(seed: number): Random {
  const modulus = 2 ** 31 - 1;
  let state = 1 + ((seed * 2_654_435) % (modulus - 1));
  const fraction = (): number => {
    state = (state * 48_271) % modulus;
    return state / modulus;
  };
  const between = (least: number, most: number): number =>
    least + Math.floor(fraction() * (most - least + 1));
  return {
    fraction,
    between,
    pick: <T>(items: readonly T[]) => items[between(0, items.length - 1)] as T,
    pickCommon: <T>(items: readonly T[]) =>
      items[Math.floor((items.length + 1) ** fraction()) - 1] as T,
    several: (least, most, make) => Array.from({ length: between(least, most) }, make),
  };
}
