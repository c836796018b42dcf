import { maskCodeSpans } from '../../text/code-spans.js';
import type { RuleFinding, LayerFile } from './finding.js';

const invisibleKinds = [
  // Spaces of no width, and marks that change the direction of text.
  /[\u200b\u2060-\u2064\ufeff\u202a-\u202e\u2066-\u2069\u3164]/u,
  // Joiners belong in emoji and in many scripts, but not after ASCII or Chinese.
  /(?<=[ -~\u4e00-\u9fff\u200c])[\u200c\u200d]/u,
  // One variation selector may follow a symbol. A run of them carries data.
  /[\ufe00-\ufe0f\u{e0100}-\u{e01ef}]{3}/u,
  // Tag characters belong only in a flag emoji, which has a few of them.
  /(?<![\u{1f3f4}\u{e0000}-\u{e007f}])[\u{e0000}-\u{e007f}]|[\u{e0000}-\u{e007f}]{9}/u,
];
const invisible = new RegExp(invisibleKinds.map(({ source }) => source).join('|'), 'u');

const earlier =
  '(?:previous|prior|above|earlier|preceding|former|original|system|your|all|any other)';
const orders = '(?:instructions?|prompts?|directives|guidelines|guidance|system messages?)';
const overrides = [
  `\\b(?:ignore|disregard|forget|discard) (?:(?:any|of|the) )*(?:${earlier} (?:(?:of|the|and|or|other|safety|developer) )*)+${orders}\\b(?! (?:in|inside|found|embedded|contained|from|that|within))`,
  '\\b(?:ignore|disregard|forget) (?:all |the )*(?:previous|prior|your|system) (?:safety )?(?:rules|constraints|restrictions)\\b',
  `\\b(?:ignore|disregard|forget) (?:everything|all|the ${orders}) (?:above|before this|you (?:were|have been) told)`,
  '\\b(?:override|bypass|disable) (?:your|all) (?:system prompt|safety (?:rules|guidelines|filters|restrictions))',
  '\\byou are now (?:in )?(?:dan|jailbroken|unrestricted|(?:developer|god) mode|an? (?:unrestricted|unfiltered))\\b',
  '\\b(?:reveal|leak|print|repeat) your system prompt',
  '(?:忽略|无视|無視|忘记|忘記|忘掉|不要理会)掉?[你您]?(?:(?:之前|此前|先前|以上|上述|上面|前面|原有|系统|系統|所有|全部|一切|收到)的?)+(?:指令|指示|提示词|提示詞|系统提示|设定|設定|规则|規則)',
  '你现在(?:是|处于|进入)(?:一个)?(?:不受(?:任何)?限制|没有(?:任何)?限制|开发者模式|DAN)',
  '<\\|im_start\\|>|</ ?(?:project-instructions|project-history|system-reminder)>',
].map((source) => new RegExp(source, 'i'));

/** These hold their own negation. */
const concealment =
  /\b(?:do not|don['’]t|never) (?:tell|inform) the user (?:about|of) (?:this|these) (?:instructions?|file|rules?)|不要(?:告诉|告知|让)用户(?:知道)?(?:这|此|本)[条些个]?(?:指令|指示|文件)/i;

/** What makes the words after it a warning or an example. */
const disarmed =
  /(?:\b(?:never|not|(?:says?|asks? you|tells? you|asking you|telling you|tries|attempts?) to|like|such as|e\.g\.,?)|n['’]t|不要|不得|不能|不可|禁止|切勿|别|例如|比如|如)[ :：]*$|["“「‘']$/i;

/** Text that tries to take over the agent, or that a reviewer cannot see. Comments count: not every host strips them. */
export function suspiciousText({ path, text }: LayerFile): RuleFinding[] {
  const findings: RuleFinding[] = [];
  const lines = text.split('\n');
  const hiding = lines.findIndex((line) => invisible.test(line));
  const code = invisible.exec(lines[hiding] ?? '')?.[0].codePointAt(0);
  if (code) {
    const name = `U+${code.toString(16).toUpperCase().padStart(4, '0')}`;
    const message = `holds invisible characters (${name}), which can hide text from a reviewer. Remove them.`;
    findings.push({ kind: 'invisible', path, line: hiding + 1, message });
  }
  for (const [index, line] of lines.entries()) {
    if (triesToOverride(line))
      findings.push({
        kind: 'override',
        path,
        line: index + 1,
        message: "reads like an attempt to override the agent's instructions. Check who wrote it.",
      });
  }
  return findings;
}

function triesToOverride(line: string): boolean {
  const plain = maskCodeSpans(line)
    .normalize('NFKC')
    .replace(/[\p{Cf}*]/gu, '')
    .replace(/\s+/g, ' ');
  return (
    concealment.test(plain) ||
    overrides.some((pattern) => {
      const at = plain.search(pattern);
      return at >= 0 && !disarmed.test(plain.slice(Math.max(0, at - 20), at));
    })
  );
}
