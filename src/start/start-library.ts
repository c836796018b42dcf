import { pieceLoader } from './piece-loader.js';

export const library = pieceLoader(import.meta.dirname, true)('./library.cjs');
