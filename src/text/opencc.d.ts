declare module 'opencc-js/dict/TSCharacters' {
  /** Pairs of a traditional and a simplified character, as `傳 传|統 统`. */
  const pairs: string;
  export default pairs;
}
