import * as v from 'valibot';
import { archiveRecord } from '../archive/archive-record.js';
import { prepareRequest } from '../archive/prepare-request.js';
import { Refusal } from '../errors.js';
import type { ContentField } from '../history/fields.js';
import { describeAddress, describeItem } from '../recall/describe.js';
import { editHistory } from '../store/edit-history.js';
import { isOn } from '../store/switches.js';
import { noteDryRun } from './dry-run.js';
import { described, dryRun, flag, host, list, several, text } from './fields.js';
import { describeMove, moveSchema } from './knowledge-moves.js';
import { defineOperation } from './operation.js';

const openings = {
  added: 'Added',
  amended: 'Amended',
  unchanged: 'Unchanged, already recorded in',
};

export const operation = defineOperation({
  summary: 'Archive a conclusion as a record, and promote what will matter later',
  example:
    'rrr record --topic "回调重复入账" --keywords "回调,幂等" --problem "重试导致重复入账" --conclusion "用 Redis SETNX 去重" --verified "并发测试通过" --promote "decisions=订单回调用 Redis SETNX 去重"',
  input: v.strictObject({
    topic: text(
      'A few words for the heading. A new record needs topic, keywords, problem and conclusion',
    ),
    keywords: list('The names that someone would search for'),
    aliases: list('About five terms in the other language (中文/English) and four everyday words'),
    problem: text('What had to be solved'),
    conclusion: text('The final conclusion, and why'),
    output: text('The changes, documents or commands produced'),
    locations: list('The files, classes or menus involved'),
    remaining: text('What is left to do'),
    verified: text('How the result was checked. Needed with auto and with any knowledge change'),
    host: host('Who is writing; by default taken from the environment'),
    conversation: text(
      'The id of the saved conversation that this distils; the record gets its time and host',
    ),
    auto: flag('The user did not ask for this archive'),
    amend: text('Add to this record (id or heading) instead of writing a new one'),
    correct: text('Replace the given fields of this record, keeping their old text'),
    supersedes: several('An earlier record that this one reverses'),
    closes: several('An earlier record whose remaining work this one finishes'),
    promote: several('SECTION=TEXT: add an item to overview, decisions, lessons or constraints'),
    knowledge: v.optional(
      described(v.array(moveSchema), 'Knowledge moves, written together with the record'),
    ),
    dryRun,
  } satisfies Record<ContentField, unknown> & v.ObjectEntries),
  jsonFlag: { name: 'input' },
  writes: () => true,

  async run(input, { project, caller }) {
    if (input.auto && !isOn(project.root, 'auto-archive')) {
      throw new Refusal(
        'The user has switched automatic archiving off. Write nothing unless they ask.',
      );
    }
    const given = await prepareRequest(input, project, caller && (() => caller.host));
    const past = input.conversation
      ? await (
          await import('../conversations/past-work.js')
        ).pastWork(project, input.conversation, given)
      : undefined;
    let id = '';
    const notes = past && (() => past.notesFor(id));
    return editHistory(project, { verb: 'record', dryRun: input.dryRun, notes }, (draft, file) => {
      const archived = archiveRecord(draft, past?.request ?? given);
      id = archived.id;
      return { ...archived, file: file.name, dryRun: input.dryRun };
    });
  },
  render(result) {
    const { file, status, knowledge, superseded, closed, similar, toReview } = result;
    const lines = [
      `${openings[status]} ${describeAddress(file, result)}`,
      ...(knowledge.length > 0 ? knowledge.map(describeMove) : ['Knowledge unchanged.']),
      ...superseded.map((record) => `Supersedes ${describeAddress(file, record)}`),
      ...closed.map((record) => `Closes ${describeAddress(file, record)}`),
      ...(result.reopened ? ['It was closed, and is now unfinished again.'] : []),
      ...similar.map((record) => `Similar to ${describeAddress(file, record)}`),
      ...(toReview.length > 0
        ? [
            'This knowledge cites a superseded record; correct, supersede or retire what no longer holds:',
          ]
        : []),
      ...toReview.map(describeItem),
      ...(result.onlyLanguage
        ? [
            `Its words are all ${result.onlyLanguage}, so a question in the other language will miss it. Amend it with \`aliases\`.`,
          ]
        : []),
    ];
    return noteDryRun(result.dryRun, lines.join('\n'));
  },
});
