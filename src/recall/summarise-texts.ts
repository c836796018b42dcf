import { readRecord } from '../history/record.js';
import { summarise, type Summary } from './summary.js';

export function summariseTexts(texts: { text: string; line: number }[]): Summary[] {
  return texts.map(({ text, line }) => summarise(readRecord(text, line)));
}
