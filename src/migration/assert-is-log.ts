import { attempt, Refusal } from '../errors.js';

/** How the hosts, and the tools that export their conversations, mark who speaks. */
const speaker =
  /^(?:#{1,4} |[*_]*)(?:\p{Emoji_Presentation} ?)?(?:(user|human|you|用户)|assistant|agent|claude(?: code)?|codex|chatgpt|cursor|ai|助手)(?: \([^)\n]*\))?[*_]*(?:[:：]|$)|^(>|❯) \S|^[⏺●] /gimu;
const transcriptField = /"(?:sessionId|session_meta|role|parentUuid|response_item)"/;
const looked = 200_000;
const fewestTurns = 2;

const useBackfill =
  "`rrr backfill` distils this project's saved conversations into records. For any other, have your agent read it and archive what matters.";

/** Refuses what would come in as one useless block, or put a whole conversation into the history. */
export function assertIsLog(text: string, name: string): void {
  const start = text.slice(0, looked).trimStart();
  const isJson = startsWithJson(start);
  if (isJson ? transcriptField.test(start) : isConversation(start))
    throw new Refusal(`${name} is a conversation, and no log. ${useBackfill} Nothing was changed.`);
  if (isJson)
    throw new Refusal(
      `${name} is JSON, and \`migrate\` reads logs in Markdown or plain text. Turn each entry into a record with \`rrr record --input FILE\`, or have your agent do that. Nothing was changed.`,
    );
}

function startsWithJson(text: string): boolean {
  const [firstLine = ''] = text.split('\n', 1);
  const isJsonLine = typeof attempt(() => JSON.parse(firstLine) as unknown) === 'object';
  return isJsonLine || /^(?:\[\s*)?\{\s*"[^"\n]+"\s*:/.test(text);
}

/** Both sides speak, more than once. A dated log that quotes them is still a log. */
function isConversation(text: string): boolean {
  const marks = [...text.matchAll(speaker)];
  const byUser = marks.filter(([, name, promptSign]) => name ?? promptSign).length;
  const datedHeadings = text.match(/^#{1,3} \W*20\d\d[-/.年]\d/gm)?.length ?? 0;
  return Math.min(byUser, marks.length - byUser) >= fewestTurns && datedHeadings < fewestTurns;
}
