import * as v from 'valibot';
import { chooseConversation } from '../conversations/choose.js';
import { conversationId } from '../conversations/find-transcripts.js';
import { handoffPage, handoffText } from '../conversations/handoff.js';
import { noteTakeover } from '../conversations/marks.js';
import { describeList, showList, type ConversationList } from '../conversations/show-list.js';
import { passOver } from '../errors.js';
import { enclosingSessions, type HostKey } from '../hosts/registry.js';
import { flag, several, text, wholeNumber } from './fields.js';
import { defineOperation } from './operation.js';

export interface HandoffResult extends Partial<ConversationList> {
  id?: string;
  host?: HostKey;
  /** Framed as data. Missing for a list, or if there is no conversation. */
  text?: string;
  pages?: number;
}

export const operation = defineOperation({
  summary:
    'What is needed to carry on from a saved conversation of either host. Only when the user asks to resume or to catch up the history',
  example: 'rrr handoff',
  input: v.strictObject({
    id: text('The conversation; by default the latest but this one'),
    page: wholeNumber('A page of all that was said, in place of the handoff', 1),
    list: flag('List the open conversations instead'),
    dismiss: several('Close these conversations, which hold nothing worth keeping'),
  }),
  positionals: ['id'],
  writes: ({ dismiss }) => Boolean(dismiss?.length),
  async run({ id, page, list, dismiss }, { project, caller, progress }): Promise<HandoffResult> {
    if (list || dismiss?.length) return showList(project, { dismiss, limit: 100 }, progress);
    const sessions =
      caller?.host && caller.sessionId
        ? [{ host: caller.host, id: caller.sessionId }]
        : enclosingSessions();
    const own = sessions.map((session) => conversationId(session.host, session.id));
    const conversation = await chooseConversation(project, id, own);
    if (!conversation) return {};
    const about = { id: conversation.id, host: conversation.transcript.host };
    if (page) return { ...about, ...(await handoffPage(conversation, page)) };
    // An agent that names a conversation may only be catching up on it, so only the default is a takeover.
    const [taker] = own;
    if (taker && !id) await noteTakeover(project, conversation, taker).catch(passOver);
    return { ...about, text: await handoffText(project, conversation) };
  },
  render: (result) =>
    result.text ??
    (result.conversations
      ? describeList(result as ConversationList)
      : 'No other conversation of this project is saved on this machine.'),
  fellShort: ({ text: handoff, conversations }) => !handoff && !conversations,
});
