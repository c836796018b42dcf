import { pieceLoader } from './piece-loader.js';

export const library = pieceLoader(import.meta.dirname, false)('./library.cjs');
