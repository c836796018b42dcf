import type { Section } from '../history/format.js';

export const moves = ['add', 'reinforce', 'correct', 'supersede', 'retire'] as const;

export interface Move {
  move: (typeof moves)[number];
  id?: string;
  section?: Section;
  text?: string;
}

export interface MoveResult {
  move: Move['move'];
  /** False when the knowledge already stood that way. */
  changed: boolean;
  id: string;
  section?: Section;
  text: string;
}
