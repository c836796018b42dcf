#!/usr/bin/env node
import { pieceLoader } from './piece-loader.js';

// Only what runs on every turn saves its compiled code: other commands, and rehearsals, leave the user's folders alone.
const { argv } = process;
const isFrequent = ['hook', 'search', 'context', 'show', 'record'].some((command) =>
  argv.includes(command),
);

pieceLoader(import.meta.dirname, isFrequent && !argv.includes('--dry-run'))('./main.cjs');
