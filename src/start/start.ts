#!/usr/bin/env node
import { pieceLoader } from './piece-loader.js';

pieceLoader(import.meta.dirname)('./main.cjs');
