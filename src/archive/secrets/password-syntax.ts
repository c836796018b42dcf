import { isAtLeast, type Look } from './judge-value.js';
import type { SecretRule } from './secret.js';

/** A shell word, in quotes or not. */
const argument = String.raw`["']?(?<value>[!#-&(-_a-~]{3,})`;

/** The programs that take a password after a short flag. The same letters mean a port or a path to others. */
const passwordFlags: [programs: string, flag: string][] = [
  [String.raw`(?:mysql|mariadb)\w*`, '-p'],
  [
    String.raw`sshpass|mongo\w*|(?:docker|podman|helm registry|az|oc|cf) login|7za?|u?n?rar`,
    '-p ?',
  ],
  ['(?:redis|valkey)-cli', '-a ?'],
  ['sqlcmd|bcp|ipmitool|(?:un)?zip|mosquitto_[ps]ub', '-P ?'],
  [String.raw`ldap\w+`, '-w ?'],
  ['curl', String.raw`(?:-u ?|--user[ =])["']?[\w.@-]+:`],
  ['htpasswd', String.raw`-\w*b\w* \S+ \S+ `],
  ['rabbitmqctl', String.raw`(?:add_user|change_password) \S+ `],
];

const usualUsers = String.raw`admin\w*|root|test\w*|guest|demo|user\d*|sa|postgres|dev|ops|qa\w*|nacos|elastic|minio\w*`;
const speaksOfLogin =
  /登[录陆入]|[账帐][号户密]|用户名|\b(?:log|sign)(?:ged|ed)?[ -]?(?:in|on)|\bcred|\baccount/i;

function rule(source: string, least: Look, flags = 'dg'): SecretRule {
  return {
    kind: 'a password',
    pattern: new RegExp(source, flags),
    confirm: (value) => isAtLeast(value, least),
  };
}

/** Places where a command, an address or a statement can hold nothing but a password. */
export const passwordSyntax: SecretRule[] = [
  {
    kind: 'a URL with a password',
    pattern: /:\/\/[^\s:/@?#]{0,100}:(?<value>[^\s/]{1,200})@[\w[]/dg,
    // In `localhost:3000?to=a@b.com`, the digits are a port.
    confirm: (value) => isAtLeast(value, 'name') && !/^\d+[?#,，]/.test(value),
  },
  rule(String.raw`\b\w+:(?<value>[^\s/]{1,100})@(?:tcp|unix)\(`, 'name'),
  rule(
    String.raw`(?:oracle:\w+:|\b(?:sqlplus|expdp|impdp|rman target|conn(?:ect)?) (?:-\w+ )?)\w+/"?(?<value>[^\s"]{3,100}?)"?(?:@[\w/.:(-]+)?(?![!-~])`,
    'weak',
    'dgi',
  ),
  rule(String.raw`\bidentified (?:with \w+ )?by ${argument}`, 'weak', 'dgi'),
  rule(
    String.raw`(?:\bidentified (?:with \w+ )?by |\b(?:with|encrypted|login|user \w+) password |\bpassword\()(["'])(?<value>[^"'\n]{3,100})\1`,
    'name',
    'dgi',
  ),
  rule(String.raw`\b(?:requirepass|masterauth)[ =:：]+${argument}`, 'weak', 'dgi'),
  rule(
    String.raw`(?<![\w-])(?:--(?:[a-z]+-)?pass(?:word|wd|phrase)?|-(?:store|key)pass) ${argument}`,
    'weak',
  ),
  rule(String.raw`\becho ["']?\w+:(?<value>[^\s"']{3,})["']? ?\| ?(?:sudo )?chpasswd`, 'name'),
  rule(
    String.raw`\becho ${argument}["']? ?\| ?(?:sudo -S|passwd --stdin|[^|\n]{0,80}--password-stdin)`,
    'name',
  ),
  ...passwordFlags.map(([programs, flag]) =>
    rule(
      String.raw`\b(?:${programs}) (?:[^\n|;&\u3000-\uffff]{0,120}? )?${flag}${argument}`,
      'name',
    ),
  ),
  {
    kind: 'a password',
    // A user and a password, as in `admin / Hx9!kq2`.
    pattern:
      /(?<![\w/.:@-])[A-Za-z][\w.@-]{1,40}[`"]?(?: ?\/ ?|:)[`"]?(?<value>[!#-&*+.0-9=?-Z^_a-z~-]{4,39}[!#$*\w])(?![\w/(@:-]|\.\w)/dg,
    confirm: isPasswordOfPair,
  },
];

const usualUser = new RegExp(`^(?:${usualUsers})\\W`, 'i');

function isPasswordOfPair(value: string, before: string, after: string, pair: string): boolean {
  const hasLoginContext =
    speaksOfLogin.test(before.slice(-24)) || speaksOfLogin.test(after.slice(0, 12));
  const isLabelledPair = /(?:密[码碼]|pass(?:word)?|pwd)\W{0,3}(?:[是为]|is|are)?\W{0,3}$/i.test(
    before,
  );
  const hasSigns = /[!@#$%^&*]/.test(value) && /\d/.test(value) && /[A-Z]/.test(value);
  if (usualUser.test(pair))
    return hasLoginContext || isLabelledPair
      ? isAtLeast(value, 'weak')
      : hasSigns && isAtLeast(value, 'strong');
  return (
    (hasLoginContext || isLabelledPair) &&
    isAtLeast(value, /^\d{6,}$/.test(value) ? 'weak' : 'strong')
  );
}
