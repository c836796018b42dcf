import { Refusal } from '../errors.js';
import type { Draft } from '../history/draft.js';
import { findRecord } from '../history/find.js';
import type { HostName } from '../history/format.js';
import { unfinishedWork } from '../history/record.js';
import { cut } from '../text/cut.js';
import { joinTexts } from '../text/statements.js';
import { archiveRecord, type Archived } from './archive-record.js';

const wordsIn = {
  chinese: { topic: '完成遗留事项', done: '已完成', joint: '：' },
  english: { topic: 'Finished', done: 'Done', joint: ': ' },
};

/** Closes records' remaining work by writing one short record, in their language. `note` must have been checked. */
export function closeWork(
  draft: Draft,
  references: string[],
  note: string | undefined,
  host: () => HostName | undefined,
): Archived {
  const blocks = [...new Set(references.map((reference) => findRecord(draft.history, reference)))];
  const records = blocks.map((block) => draft.record(block));
  const finished = records.find((record) => !unfinishedWork(record));
  if (finished)
    throw new Refusal(
      `"${finished.heading}" has no unfinished work. \`rrr todo\` lists what is open. Nothing was written.`,
    );

  const work = records.map(({ remaining }) => remaining).reduce(joinTexts);
  const words = wordsIn[/[\u3400-\u9fff]/.test(work) ? 'chinese' : 'english'];
  const topics = records.map(({ topic }) => topic);
  const content = {
    keywords: [...new Set(records.flatMap(({ keywords, topic }) => keywords[0] ?? topic))].slice(
      0,
      8,
    ),
    problem: cut(work, 300),
    conclusion: note ?? words.done,
  };
  const topic = cut(words.topic + words.joint + topics.join(', '), 80);
  return archiveRecord(draft, {
    topic,
    content,
    host,
    closes: records.map(({ heading }) => heading),
    supersedes: [],
    moves: [],
  });
}
