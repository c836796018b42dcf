import { expect, test } from 'vitest';
import { words } from '../../src/triggers/words.js';

test.each([
  ['log/save', 'save the catalog,log it', ['log', 'save']],
  ['call it a-day/quits', 'call it a day', ['call it a day']],
  ['wrap (it) up', 'wrap up,wrap it up', ['wrap up', 'wrap it up']],
  ['decid*', 'undecided,deciding', ['deciding']],
  ['we *ed', 'we tried,we try', ['we tried']],
  ['step #', 'step 12,step two', ['step 12']],
  ['pick … up', 'pick the old task up,pick,up', ['pick the old task up']],
  ['!git history !page', 'git history,history page,history', ['history']],
  ['^ done $', 'not done,done,done with it', ['done']],
  ['存 (个) 档', '先存个档再存档', ['存个档', '存档']],
])('%j in %j', (list, text, found) => {
  expect(words(list)(text).map(({ start, end }) => text.slice(start, end))).toEqual(found);
});
