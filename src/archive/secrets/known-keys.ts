import { isAtLeast, isHidden, isUuid } from './judge-value.js';
import type { SecretRule } from './secret.js';

/** Matches only where no letter or digit goes before. A Chinese character may. */
const key = (pattern: RegExp): RegExp => new RegExp(`(?<![A-Za-z0-9])(?:${pattern.source})`, 'dg');
const isShown = (value: string): boolean => !isHidden(value);

/** Keys that need no label, and that secretlint's preset lacks or misses beside Chinese text. */
export const knownKeys: SecretRule[] = [
  {
    kind: 'an API key',
    pattern: key(/sk-[\w-]+(?:\.[\w-]+)*/),
    confirm: (value) =>
      value.length >= 23 &&
      isShown(value) &&
      (isAtLeast(value.slice(3), 'random') || /(?=[A-Za-z]*\d)[A-Za-z\d]{16}/.test(value)),
  },
  { kind: 'an Aliyun key', pattern: key(/LTAI[A-Za-z0-9]{12,}/), confirm: isShown },
  { kind: 'a Tencent Cloud key', pattern: key(/AKID[A-Za-z0-9]{13,}/), confirm: isShown },
  { kind: 'a Zhipu key', pattern: key(/[0-9a-f]{32}\.[A-Za-z0-9]{16}(?![A-Za-z0-9])/) },
  {
    kind: 'a vendor token',
    pattern: key(
      /(?:AKIA|ASIA)[A-Z0-9]{16}\b|AKLT[\w-]{20,}|AIza[\w-]{35}|gh[opsur]_\w{30,}|github_pat_\w{30,}|glpat-[\w-]{20,}|[rs]k_(?:live|test)_\w{16,}|whsec_\w{20,}|(?:hf|gsk|r8)_[A-Za-z0-9]{30,}|xox[abeprs]-[\w-]{10,}|\d{8,10}:AA[\w-]{30,}/,
    ),
    confirm: isShown,
  },
  { kind: 'a JWT', pattern: /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{2,}\.[\w-]{8,}/dg },
  {
    kind: 'a PEM private key',
    pattern:
      /-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,6}-----(?:[^]{0,8000}?-----END [A-Z ]{1,40}-----|[\sA-Za-z0-9+/=\\]*)/dg,
  },
  {
    kind: 'a webhook key',
    pattern: /(?:\/bot\/v2\/hook\/|\/webhook\/send\?key=)(?<value>[\w-]{20,})/dg,
    confirm: isShown,
  },
  {
    kind: 'an authorization header',
    pattern: /\b(?:Bearer|Authorization: ?(?:Basic|Token)) (?<value>[\w.~+/=-]{11,}[\w=])/dgi,
    confirm: (value) => isAtLeast(value, 'strong'),
  },
  {
    kind: 'a session cookie',
    pattern:
      /(?:\b(?:j?session_?id|phpsessid|sessdata|connect\.sid)|\bcookie: ?[\w.-]{1,40})=(?<value>[\w%.+/=-]{15,}[\w=])/dgi,
    confirm: (value) => isAtLeast(value, 'strong') && !isUuid(value),
  },
];
