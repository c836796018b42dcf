/** A kind of secret that secretlint's preset lacks. The secret is the group `value`, or else the whole match. */
export interface SecretRule {
  kind: string;
  pattern: RegExp;
  /** Tells a real value from a mention. `before` is the text that leads up to the match. */
  confirm?: (value: string, before: string) => boolean;
}

const passwordLabel = String.raw`(?:密[码碼]|口令|(?:pass(?:word|wd|phrase)|(?<![a-z])pwd|(?<=_)pass)(?![a-z]))`;
const keyLabel = String.raw`(?:[密秘私][钥鑰]|令牌|(?:token|secret|(?:api|access|secret|private|app)[ _-]?key(?:[_-]?id)?)(?![a-z]))`;
const accountLabel = String.raw`[账帐賬帳][号號]`;
const quote = String.raw`["'\x60“‘「*]{0,2}`;
const assigned = String.raw`${quote}\s?[:：=＝]\s?${quote}\s?`;
const told = String.raw`${quote}\s?(?:[就已]?(?:是|为|為|[改换][为成]|[设重]置?[为成])了?|(?:is|was|to)\b)?\s?[:：=]?\s?${quote}`;
const pair = String.raw`${told}[\w.@-]{2,40}${quote} ?/ ?${quote}`;
const value = String.raw`(?<value>[!#-&(-+\--:<-_a-~]{1,500})`;

const labelled = (label: string, joint: string): RegExp => new RegExp(label + joint + value, 'dgi');

export const secretRules: SecretRule[] = [
  {
    kind: 'an API key',
    pattern: /(?<![A-Za-z0-9])sk-[\w-]{20,}/dg,
    confirm: (key) => /[A-Za-z0-9]{16}/.test(key) && !isMasked(key),
  },
  { kind: 'an Aliyun key', pattern: /(?<![A-Za-z0-9])LTAI[A-Za-z0-9]{12,}/dg },
  { kind: 'a Tencent Cloud key', pattern: /(?<![A-Za-z0-9])AKID[A-Za-z0-9]{13,}/dg },
  {
    kind: 'a Zhipu key',
    pattern: /(?<![A-Za-z0-9])[0-9a-f]{32}\.[A-Za-z0-9]{16}(?![A-Za-z0-9])/dg,
  },
  {
    kind: 'a vendor token',
    pattern:
      /(?<![A-Za-z0-9])(?:(?:AKIA|ASIA)[A-Z0-9]{16}\b|AKLT[\w-]{20,}|AIza[\w-]{35}|gh[opsur]_\w{30,}|github_pat_\w{30,}|glpat-[\w-]{20,}|[rs]k_(?:live|test)_\w{16,}|hf_[A-Za-z0-9]{30,}|xox[abeprs]-[\w-]{10,})/dg,
    confirm: (token) => !isMasked(token),
  },
  { kind: 'a JWT', pattern: /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{2,}\.[\w-]{8,}/dg },
  {
    kind: 'a PEM private key',
    pattern:
      /-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,6}-----(?:[^]{0,8000}?-----END [A-Z ]{1,40}-----|[\sA-Za-z0-9+/=\\]*)/dg,
  },
  {
    kind: 'a URL with a password',
    pattern: /:\/\/[^\s:/@]{0,100}:(?<value>[^\s/]{1,200})@[\w[]/dg,
    confirm: isLiteral,
  },
  {
    kind: 'a webhook key',
    pattern: /(?:\/bot\/v2\/hook\/|\/webhook\/send\?key=)(?<value>[\w-]{20,})/dg,
  },
  {
    kind: 'an authorization header',
    pattern: /\b(?:Bearer|Authorization: ?Basic) (?<value>[\w.~+/=-]{16,})/dgi,
    confirm: (token) => looksRandom(token),
  },
  {
    kind: 'a password',
    pattern:
      /(?:\bmysql\w* [^\n|;]{0,80}?(?<= )-p|\bsshpass -p ?|\bredis-cli [^\n|;]{0,80}?(?<= )-a |\bcurl [^\n|;]{0,80}?(?<= )-u ?[\w.@-]+:)["']?(?<value>[!#-&(-_a-~]{3,})/dg,
    confirm: isLiteral,
  },
  {
    kind: 'a password',
    // A plain word with more words after it is a sentence: "password: must be rotated".
    pattern: new RegExp(`${passwordLabel}${assigned}(?!(?<=: )[a-z]+ [a-z0-9])${value}`, 'dgi'),
    confirm: (password) => password.length >= 3 && isLiteral(password),
  },
  {
    kind: 'a password',
    pattern: labelled(passwordLabel, told),
    confirm: looksLikePassword,
  },
  {
    kind: 'a password',
    // "Log in as admin / Hx9!kq2"
    pattern: labelled(
      String.raw`(?:${accountLabel}|用户名|\b(?:log|sign)(?:ged|ed)? ?in (?:with|as)|\bcredentials?)`,
      pair,
    ),
    confirm: (text) => !text.includes('/') && looksLikePassword(text),
  },
  {
    kind: 'a session cookie',
    pattern:
      /(?:\b(?:j?session_?id|phpsessid|sessdata|connect\.sid)|\bcookie: ?[\w.-]{1,40})=(?<value>[\w%.+/=-]{16,})/dgi,
    confirm: (text) =>
      looksRandom(text) && !/^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\.?$/i.test(text),
  },
  {
    kind: 'a key or token',
    pattern: labelled(keyLabel, told),
    confirm: (text) => looksRandom(text),
  },
  {
    kind: 'an account',
    pattern: labelled(accountLabel, assigned),
    confirm: (name) => name.length >= 3 && isLiteral(name),
  },
  {
    kind: 'an account',
    pattern: labelled(accountLabel, told),
    confirm: (name) => /^[\w.+-]+@\w+\.\w/.test(name),
  },
  {
    kind: 'a Chinese ID number',
    pattern:
      /(?<![\w.-])(?:1[1-5]|2[1-3]|3[1-7]|4[1-6]|5[0-4]|6[1-5])\d{4}(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:[0-2]\d|3[01])\d{3}[\dXx](?!\w)/dg,
    confirm: isPersonal,
  },
  {
    kind: 'a mobile number',
    pattern: /(?<![\w./#-])(?:\+?86[ -]?)?1[3-9]\d([ -]?)\d{4}\1\d{4}(?![\w]|[.-]\d)/dg,
    confirm: isPersonal,
  },
];

const reference =
  /^(?:[$%<{[(*~/]|\.{1,2}\/|\.env|\.\.\.|process\.env|os\.(?:environ|getenv)|(?:env|config|settings|secrets|this|self|req|args)\.|https?:)|^[A-Za-z_.]+\(|^[A-Z]+(?:_[A-Z0-9]+)+$/;
const technicalWord =
  /^(?:(?:[bs]crypt|argon2\w*|pbkdf2|md5|(?:hmac-?)?sha-?\d*|aes|rsa|sm[234]|[her]s\d{3}|ed25519|base\d\d|oauth2?|utf-?\d+|x\.?509|pkcs#?\d+|uuid\w{0,2})(?:[-/_][\w-]*)?|(?:var)?char|str(?:ing)?|text|null|none|nil|undefined|true|false|yes|required|optional|empty|hash(?:ed)?|redacted|pass(?:word)?|pwd|secret|your\w*|v?\d+(?:\.\d+)+|\d{1,2}[-~]\d{1,3})[.:!?)]*$/i;

/** Whether a value is the thing itself, not a variable, a type, an algorithm or a row of x's. */
function isLiteral(text: string): boolean {
  const isVariable = reference.test(text) && !/^[$%*(~][A-Za-z]*\d\w*[^\w}%)/.]/.test(text);
  return !isVariable && !technicalWord.test(text) && !isMasked(text);
}

function looksLikePassword(text: string): boolean {
  return /^\d{5,}$/.test(text) || looksRandom(text, 6);
}

function looksRandom(text: string, shortest = 8): boolean {
  const core = text.replace(/[.:!?)]+$/, '');
  const isName =
    /\.[a-z]{1,5}(?::\d+)?$|^[-_./:]|^[a-z]+(?:[-_/][a-z]+)*[-_/]v?\d{1,2}$|^\d+[a-z]{1,7}$|^\d{4}-\d\d-\d\d/.test(
      core,
    );
  const mixesKinds = /[A-Za-z]/.test(core) && /\d|[A-Za-z][!@#%^&][A-Za-z]/.test(core);
  const scrambled =
    core.length >= 20 && (core.match(/[a-z][A-Z]/g)?.length ?? 0) >= core.length / 5;
  return core.length >= shortest && (mixesKinds || scrambled) && !isName && isLiteral(core);
}

function isMasked(text: string): boolean {
  return (
    /^[^*]{0,12}(?:\*{3,}|[xX]{3,}$)/.test(text) &&
    !/[A-Za-z0-9]{4}.*\d/.test(text.replace(/^\w{2,4}[-_]/, ''))
  );
}

/** Orders, builds and sizes have long numbers too. */
function isPersonal(_number: string, before: string): boolean {
  return (
    !/(?:订单|单号|流水|编号|批次|交易|\b(?:order|invoice|run|job|build|commit|sha|size|offset|bytes))[^\d，。；,;]{0,8}$/i.test(
      before,
    ) || /手机|电话|身份证|phone|mobile/i.test(before)
  );
}
