import { isAtLeast, isEmail, isUuid, lookOf } from './judge-value.js';
import { labelsIn, type Label, type LabelKind } from './labels.js';
import type { Secret } from './secret.js';

/**
 * How firmly a sentence ties a value to its label.
 * - `assigned`: as in `password=…` or `密码：…`.
 * - `told`: a word such as "is" or 改为 leads to it, or it follows the label at once.
 * - `near`: it only stands in the same clause.
 */
type Tie = 'assigned' | 'told' | 'near';

const kindNames: Record<LabelKind, string> = {
  password: 'a password',
  key: 'a key or token',
  account: 'an account',
};
const reach = 80;
const longestValue = 500;
const clauseEnd = /[。；;！？\n〔]|[.!?] /;
/** A run of what a value can hold: printable ASCII but for quotes, commas and semicolons. */
const valueRun = /[!#-&(-+\--:<-_a-~]+/g;
const quotes = String.raw`["'\x60“”‘’「」*\]]{0,3}`;
const assignment = new RegExp(
  String.raw`^${quotes} ?(?:[(（][^)）]{1,20}[)）])? ?(?:=>|:=|[:：=＝])${quotes}\s{0,2}${quotes}`,
);
const lead = new RegExp(
  String.raw`(?:[是为為成用填:：=＝→]了?|->|重置|设置|默认|输入|\b(?:is|was|to|now|as|be|remains|still))\s?${quotes}$`,
  'i',
);
const onlyQuotes = new RegExp(String.raw`^${quotes}\s?[(（|>]?\s?${quotes}$`);
/** These make the next value something else: a commit, an id or a count. */
const otherLabel =
  /(?:\b(?:commit|sha\d*|hash|checksum|digest|fingerprint|rev|id|uuid|pr|issue|ticket|build|run|port|version|branch|error|code|line|by|in|at|see|for|from|after|up to)|提交|哈希|指纹|版本|端口|工单|单号|错误码|次数|耗时|有效期|长度|分支|用户|见)\W{0,3}[是为]?\s?$/i;
/** The sentence is about one of these, and not about the secret. */
const aspect =
  /^ ?(?:[强长]度|输入框|字段|策略|规则|校验|验证|哈希|加密|算法|格式|管理|登录|页面|组件|接口|模块|(?:manager|field|input|policy|strength|hashing|validat\w+|form|page|flow|library|encoder|column|prompt)\b)/i;
const quotedPhrase = /^["“「]([^"”」\n]{4,100})["”」]/;
const unit =
  /^ ?(?:[位次秒个条天毫轮]|(?:times|rounds|iterations|seconds|ms|users|rows|bytes|characters|chars)\b)/;
const namesItBefore =
  /([!#-&(-+\--:<-_a-~]{6,100})["'\x60”」]? ?(?:[就才]?是|作为|(?:is|as) (?:the|our|my|a))[^，。；,;\n]{0,20}$/;

/** The values that a label such as "password" or 密钥 points to, if they look the part. */
export function* labelledValues(text: string): Generator<Secret> {
  for (const label of labelsIn(text)) {
    const range = valueAfter(text, label) ?? valueBefore(text, label);
    if (range) yield { kind: kindNames[label.kind], ...range };
  }
}

function valueAfter(text: string, label: Label): Omit<Secret, 'kind'> | undefined {
  const rest = text.slice(label.end, label.end + reach + longestValue);
  const assigned = assignment.exec(rest)?.[0].length ?? 0;
  for (const match of rest.slice(assigned).matchAll(valueRun)) {
    const { value, offset } = trimmed(match[0]);
    const start = assigned + match.index + offset;
    const gap = rest.slice(0, start);
    if (start > reach || clauseEnd.test(gap.slice(assigned))) return undefined;
    const after = rest.slice(start + value.length);
    const tie = assigned > 0 && start === assigned ? 'assigned' : tieAcross(gap);
    // Signs that touch an English label are part of the same expression.
    const touchesName = start === 0 && /\w/.test(text.charAt(label.end - 1));
    if (!value || touchesName || (tie !== 'assigned' && otherLabel.test(gap)) || unit.test(after))
      continue;
    const phrase = quotedPhrase.exec(rest.slice(start - 1))?.[1];
    const isPassphrase =
      label.kind === 'password' &&
      phrase?.includes(' ') &&
      isPlainPassword(tie, value, gap, '"') &&
      !/pass|invalid|must|required/i.test(phrase);
    if (phrase && isPassphrase)
      return { start: label.end + start, end: label.end + start + phrase.length };
    if (isSecret(label.kind, tie, value, gap, after))
      return { start: label.end + start, end: label.end + start + value.length };
  }
  return undefined;
}

/** As in "use Hx9!kq2 as the password". */
function valueBefore(text: string, { kind, start }: Label): Omit<Secret, 'kind'> | undefined {
  const from = Math.max(0, start - reach);
  const match = namesItBefore.exec(text.slice(from, start));
  const value = match?.[1];
  if (!value || !isSecret(kind, 'near', value, '', '')) return undefined;
  return { start: from + match.index, end: from + match.index + value.length };
}

function tieAcross(gap: string): Tie {
  if (aspect.test(gap)) return 'near';
  return onlyQuotes.test(gap) || lead.test(gap) ? 'told' : 'near';
}

function isSecret(kind: LabelKind, tie: Tie, value: string, gap: string, after: string): boolean {
  if (kind === 'account') {
    return tie === 'assigned'
      ? value.length >= 3 && isAtLeast(value, 'name')
      : tie === 'told' && isEmail(value);
  }
  if (kind === 'key') return isKey(tie, value);
  if (tie === 'near')
    return value.length >= 8 && isAtLeast(value, 'strong') && !/^[\da-f-]+$/.test(value);
  if (isAtLeast(value, 'weak'))
    return value.length >= (tie === 'assigned' ? 3 : 5) && !isCommit(value, tie);
  return isPlainPassword(tie, value, gap, after);
}

function isKey(tie: Tie, value: string): boolean {
  if (tie === 'assigned')
    return value.length >= 8 && (isAtLeast(value, 'strong') || /^[A-Za-z]+\d{4,}$/.test(value));
  if (tie === 'told')
    return value.length >= 10 && isAtLeast(value, 'strong') && !isCommit(value, tie);
  return (
    value.length >= 16 && lookOf(value) === 'random' && !isUuid(value) && !isCommit(value, tie)
  );
}

function isCommit(value: string, tie: Tie): boolean {
  const isShort = /^(?=.*[a-f])[\da-f]{7}$/.test(value);
  return tie !== 'assigned' && (isShort || (tie === 'near' && /^[\da-f]{40}$/.test(value)));
}

/** A word or a name is a password only where it cannot be code or the start of a sentence. */
function isPlainPassword(tie: Tie, value: string, gap: string, after: string): boolean {
  const look = lookOf(value);
  if (look === 'mention' || value.length < 4) return false;
  const isQuoted = /["'“‘「]$/.test(gap) && /^["'”’」]/.test(after);
  if (isQuoted)
    return !/pass|pwd/i.test(value) && (tie === 'assigned' || /(?:[是为]|is|to) ?.$/.test(gap));
  if (tie !== 'assigned') return false;
  const isCode =
    / = $/.test(gap) ||
    (look === 'name' &&
      /[a-z][A-Z]|pass|pwd|hash|secret/i.test(value) &&
      !/^[a-z]+(?:-[a-z]+){2,}$/.test(value));
  const goesOn = /: $/.test(gap) && /^(?: [A-Za-z\d}]|,)/.test(after);
  const isDescribed = /：\s?$/.test(gap) && /^ ?[\u4e00-\u9fff]/.test(after);
  return !isCode && !goesOn && !isDescribed;
}

/** A run without the `name=`, brackets and closing punctuation that stand around its value. */
function trimmed(run: string): { value: string; offset: number } {
  const offset = /^(?:[(:=>|]+|\*\*|[A-Za-z_]{2,30}[=:](?=[^=/]))?/.exec(run)?.[0].length ?? 0;
  // An address goes on with its next parameter, and XML with a closing tag.
  const own = run.slice(offset).replace(/&[a-z_]+=.*|<\/.*/i, '');
  const closing = /[([{]/.test(own) ? /[.:]+$/ : /(?:[.:?)\]}|]|\*\*)+$/;
  return { value: own.replace(closing, ''), offset };
}
