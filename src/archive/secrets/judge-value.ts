/**
 * What a value looks like by itself, from least to most telling. A label then decides how much is enough.
 * - `mention`: stands for a value or describes one, as a variable, a path, an algorithm or a size does.
 * - `name`: words joined as code joins them, such as `hashedPassword` or `tls-cert-2024`.
 * - `word`: one plain word, or a short number.
 * - `weak`: a word with digits, or five digits or more.
 * - `strong`: mixes letters with digits and signs, as people do only in passwords.
 * - `random`: was made by a machine.
 */
const looks = ['mention', 'name', 'word', 'weak', 'strong', 'random'] as const;
export type Look = (typeof looks)[number];

const anyOf = (patterns: RegExp[], flags = ''): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join('|'), flags);

const reference = anyOf([
  /^\$(?:[{(]|[A-Z_][A-Z\d_]*$|[a-z_][A-Za-z_.:]*$|\d$)/, // a shell's variable
  /^(?:%\w*%?$|%\(|[<{[(]|#\{|[:@&*][A-Za-z_.]+$|\?$|--?[A-Za-z][a-z-]*$)/, // a template's gap, a parameter or a flag
  /^(?:~|\.{0,2})\/(?:[a-z._@-][\w.@-]*(?:\/|$)|$)|^[A-Z]:\\|^\.(?:env|\.\.)|^[a-z][a-z+]*:\/\//, // a path or an address
  /^[A-Za-z_][\w.]*[([]/, // a call or a look-up
  /^[a-z_]+\d?(?:\??\.[A-Za-z_]+\d{0,3})+!?$/, // a property
  /^[A-Z][A-Z\d]*(?:_[A-Z\d]{1,14})+$/, // a constant
  /^[\w@./-]+\.(?:[cm]?[jt]sx?|py|go|rs|java|kt|rb|php|cs|c|h|cpp|sh|sql|md|txt|json|ya?ml|toml|xml|ini|conf|env|pem|key|crt|p12|jks|properties|vue|html|css|log|com|cn|io|net|org)(?::\d+)?$/, // a file or a site
]);

const technical = anyOf(
  [
    /^(?:[bs]crypt\w{0,2}|argon2\w*|pbkdf2\w*|md5|(?:hmac-?)?sha-?\d*|(?:aes|rsa|des|ecdsa|chacha)-?\d*|sm[234]|[hepr]s\d{3}|(?:ed|x|curve)25519|(?:secp|prime)\d{3}\w+|base\d\d|oauth[\d.]*|utf-?\d+(?:mb\d)?|x\.?509|pkcs#?\d+|uuid\w{0,2}|[co]l?\d+k|fido2|(?:tls|ssl|http|ipv|saml|ntlm|int|uint|float)v?[\d.]+|i18n|l10n|k8s|2fa|e2e|s3|h5|win\d+)(?:[-/_+][\w-]{1,12}){0,3}$/,
    /^(?:n?(?:var)?char|str(?:ing)?|text|number|bool(?:ean)?|bytes|any|null|none|nil|undefined|true|false|yes|no|on|off|ok|required|optional|empty|blank|hash(?:ed)?|encrypted|redacted|hidden|masked|pass(?:word|wd|ed)?|pwd|secret|token|await|new|env|your\w*|example\w*|placeholder|todo)$/,
    /^(?:v?\d+(?:\.\d+)+(?:-?[a-z]+\.?\d*)?|v\d+|\d{1,4}[-~/]\d{1,4}|[\d.]+(?:[kmgt]i?b?|ms|s|sec|min|h|d|px|x|%|bits?|bytes?|days?|chars?|\+))$/, // a version, a range or an amount
    /^\d{1,4}-[a-z]+$|^\d{4}[-/.]\d\d?[-/.]\d\d?|^\d\d?:\d\d|^#\d+$|^(?:cve|rfc|iso|pr|gh)-?[\d-]+$/, // `12-character`, a date, a time or a ticket
  ],
  'i',
);

const ticket = /^[A-Z]{2,10}-\d{1,6}$/;
const hiddenStretch = /\*{3,}|[xX]{4,}|^[xX]{3}$|[-_][xX]{3}$|\.{3}|…/;
/** The parts of a name: `URL`, `Buffer`, `sha`, `256`. */
const namePart = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g;

export function lookOf(value: string): Look {
  if (reference.test(value) || technical.test(value) || ticket.test(value) || isHidden(value))
    return 'mention';
  if (/^\d+$/.test(value)) return value.length >= 5 ? 'weak' : 'word';
  if (/^[A-Z]?[a-z]+$|^[A-Z]{1,15}$/.test(value) && value.length < 16) return 'word';
  if (!/[A-Za-z\d]/.test(value)) return 'mention';
  if (isRandom(value)) return 'random';
  if (/[!@#$%^&*+=?~]/.test(value)) return isEmail(value) ? 'name' : 'strong';
  if (!/\d/.test(value) || isNumberedName(value)) return 'name';
  return partsOf(value).length >= 4 ? 'strong' : 'weak';
}

export function isAtLeast(value: string, least: Look): boolean {
  return looks.indexOf(lookOf(value)) >= looks.indexOf(least);
}

export function isEmail(value: string): boolean {
  return /^[\w.+-]+@[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}$/i.test(value);
}

export function isUuid(value: string): boolean {
  return /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i.test(value);
}

/** Someone has already blanked most of it. */
export function isHidden(value: string): boolean {
  return hiddenStretch.test(value) && !/[A-Za-z\d]{12}/.test(value.replace(/x{3,}/gi, ''));
}

/** Names are made of words, which are long and have vowels. Random text breaks into short scraps. */
function isRandom(value: string): boolean {
  if (value.length < 12) return false;
  if (/^[\da-f]{16,}$/i.test(value) || isUuid(value)) return true;
  const parts = partsOf(value);
  const inWords = parts.filter(isWord).join('').length;
  const isOneRun = parts.length === 1 && value.length >= 16 && !isWord(value);
  return (
    isOneRun ||
    (parts.length >= 4 && inWords < 0.5 * parts.join('').length && /[A-Za-z\d]{8}/.test(value))
  );
}

function isWord(part: string): boolean {
  return (
    part.length >= 3 &&
    part.length <= 15 &&
    /[aeiouy]/i.test(part) &&
    !/[^aeiouy]{5}/i.test(part) &&
    !/^[A-Z]{6,}$/.test(part)
  );
}

/** `tls-cert-2024`, `login_v2` or `sha256Hash`, as opposed to `Winter2026` or `root_123456`. */
function isNumberedName(value: string): boolean {
  const parts = partsOf(value);
  const words = parts.filter((part) => /^[A-Za-z]{2,}$/.test(part));
  const isVersioned = /[-_/]v?\d{1,2}$|[a-z]V\d$/.test(value);
  const isJoined = /^[a-z\d]+(?:[-_/.:][a-z\d]+)+$/.test(value) && words.length >= 2;
  const isCamel =
    /^[a-z]/.test(value) &&
    words.filter(isWord).length >= 2 &&
    /[a-z][A-Z]|\d[A-Z][a-z]{2}/.test(value);
  return isVersioned || isJoined || (isCamel && !/\d{3}$/.test(value));
}

function partsOf(value: string): string[] {
  return value.match(namePart) ?? [];
}
