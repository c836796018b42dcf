export type LabelKind = 'password' | 'key' | 'account';

/** A word that says that a secret is near, with the rest of the name that it is part of. */
export interface Label {
  kind: LabelKind;
  start: number;
  end: number;
}

const chineseLabels: [LabelKind, RegExp][] = [
  ['password', /密[码碼]|口令|授权码/g],
  ['key', /[密秘私][钥鑰]|令牌|凭[证据]/g],
  ['account', /[账帐賬帳][号號]/g],
];
/** A quick test for the names that may be labels. */
const hint =
  /pass|pwd|\bpw\b|_pw\b|secret|token|key|\b[as]k\b|_[as]k\b|cred|\bpin\b|\bpsk\b|\bpat\b|salt/gi;
const nameCharacter = /[\w.-]/;
const namePart = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g;
const longestName = 60;

const passwordWord = /^\w*pass(?:word|wd|phrase|code)$|^(?:pwd|pw|pin|psk)$/;
const keyWord =
  /^\w*(?:secret|token)$|^(?:api|app|access|secret|private|master|auth)key$|^(?:ak|sk|pat|salt|credentials?|creds)$/;
/** Keys that open nothing. */
const plainKeys =
  /^(?:cache|redis|primary|foreign|partition|sort|shard|row|object|idempotency|idempotent|dedup|lock|routing|public|pub|publishable|site|map|unique|message|storage|translation|issue|project|host|page|next|continuation|cursor|design)$/;
/** A name that ends in one of these holds a fact about the secret, and not the secret. */
const attributes =
  /^(?:len|length|min|max|count|file|path|dir|url|uri|name|type|ttl|expiry|expires|at|policy|regex|pattern|field|input|hash|encoder|ref|arn|version|size|limit|header|prefix|rounds|algorithm|fingerprint|env|id)$/;

export function* labelsIn(text: string): Generator<Label> {
  for (const [kind, pattern] of chineseLabels) {
    for (const { 0: word, index } of text.matchAll(pattern))
      yield { kind, start: index, end: index + word.length };
  }
  let end = 0;
  for (const { index } of text.matchAll(hint)) {
    if (index < end) continue;
    let start = index;
    while (start > index - longestName && nameCharacter.test(text.charAt(start - 1))) start--;
    end = index;
    while (end < index + longestName && nameCharacter.test(text.charAt(end))) end++;
    const name = text.slice(start, end).replace(/[.-]+$/, '');
    const kind = kindOfName(name, text.slice(Math.max(0, start - 14), start));
    if (kind) yield { kind, start, end: start + name.length };
  }
}

function kindOfName(name: string, before: string): LabelKind | undefined {
  const words = (name.match(namePart) ?? []).map((part) => part.toLowerCase());
  const last = words.at(-1) ?? '';
  const isKeyId = last === 'id' && /secret|access/i.test(name);
  if (attributes.test(last) && !isKeyId) return undefined;
  // `DB_PASS` is one, and `tests pass` or `tests_pass` is not.
  const isShortPassword =
    words.includes('pass') &&
    !/test|check|render|first|second/i.test(name) &&
    (words.length > 1 || /user\S* ?\S* $/i.test(before));
  if (isShortPassword || words.some((word) => passwordWord.test(word))) return 'password';

  const at = words.findIndex((word) => word === 'key' || keyWord.test(word));
  if (at < 0) return undefined;
  const qualifier = words[at - 1] ?? /([a-z]+) $/i.exec(before)?.[1]?.toLowerCase() ?? '';
  const isPlain = plainKeys.test(qualifier) && words[at] !== 'secret';
  return isPlain || /(?:缓存|幂等|去重|分区|redis ?的?|锁的?) ?$/i.test(before) ? undefined : 'key';
}
