const HEAD_LENGTH = 500;
const TAIL_LENGTH = 300;

const FENCED = /(```|~~~|""")[^]*?(?:\1|$)/g;
const TAGGED = /<([a-z][\w-]*)[^<>\n]*>[^]*?<\/\1>/g;
/** Quotations, indented code, diffs, prompts of a shell, comments, time-stamped or levelled log lines, table rows. */
const PASTED_LINE =
  /^(?:[>|@{}⎿●]|\s{4}|\t|\+|\$ |\/\/|#|\[?\d[\d/-]*[ T]?\d+:\d|\[?(?:ERROR|WARN|INFO|DEBUG|FAIL))|[{};]\s*$/;
/** A colon that hands over someone else's words: everything after it is material, not a request. */
const HANDED_OVER =
  /((?:\b(?:translate|proofread|rephrase|reword|says|said|wrote|reads|prints|commented)\b|翻译|翻譯|润色|校对|文案|提示语|[他她户事试品板]说|反馈)[^:：\n]{0,30})[:：][^]*/i;
const QUOTED =
  /"[^"\n]*"|“[^”\n]*”|「[^」\n]*」|『[^』\n]*』|‘[^’\n]*’|`[^`\n]*`|(?<!\w)'[^'\n]*'(?!\w)/g;
const OWN_NAME = /^.(?:[/$](?:session-log|rrr-context-history)|\S*对话历史\.md|项目认知).$/i;

/** What the person typed as a request: the two ends of a long prompt, without code, logs and quotations. */
export function typedText(prompt: string): string {
  const text =
    prompt.length > HEAD_LENGTH + TAIL_LENGTH
      ? ends(prompt).map(dropPastes).join('\n')
      : dropPastes(prompt);
  return text.replace(HANDED_OVER, '$1').replace(QUOTED, standInFor).trim();
}

/** Quoted words ask for nothing, unless they name this tool. `_` stands for a name from the code. */
function standInFor(quoted: string): string {
  if (OWN_NAME.test(quoted)) return quoted.slice(1, -1);
  return quoted.startsWith('`') ? ' _ ' : ' quoted ';
}

function ends(prompt: string): string[] {
  const tail = prompt.slice(-TAIL_LENGTH);
  // The tail may begin inside a paste: keep what follows its closing fence, or at least drop the broken line.
  const fence = tail.lastIndexOf('```');
  return [prompt.slice(0, HEAD_LENGTH), tail.slice(fence < 0 ? tail.indexOf('\n') + 1 : fence + 3)];
}

function dropPastes(text: string): string {
  const lines = text.trim().replace(FENCED, '\n').replace(TAGGED, '\n').split('\n');
  return lines
    .filter((line) => !(lines.length > 1 ? PASTED_LINE.test(line) : line.startsWith('>')))
    .join('\n');
}
