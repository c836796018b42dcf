/** The newest format that this program writes. A file without a marker is version 1. */
export const formatVersion = 1;

export const historyTitle = '对话历史';
export const historyFileName = `${historyTitle}.md`;
/** Where a history is, from the project's root, unless it was found under another spelling. */
export const historyPath = `.Codex/${historyFileName}`;
/** A history's first line, up to the project's name. */
export const titleOpening = `# ${historyTitle} · `;

/** The hosts, as headings name them. Reading, filters and the page all follow this list. */
export const hostNames = ['Codex', 'Claude Code'] as const;
export type HostName = (typeof hostNames)[number];

export const titles = {
  knowledge: '项目认知',
  records: '精炼会话记录（最新在上）',
  other: '其他内容',
} as const;

export const sectionTitles = {
  overview: '项目速览',
  decisions: '当前有效的关键决策',
  lessons: '可复用经验与避坑',
  constraints: '用户约定与项目约束',
} as const;
export type Section = keyof typeof sectionTitles;
export const sections = Object.keys(sectionTitles) as Section[];

/** The format's own punctuation. */
export const marks = {
  /** Between the parts of a heading. */
  heading: '｜',
  /** After a label. */
  label: '：',
  /** Between the items of a list. */
  list: '、',
  /** Between two texts of one field, and before its verification. */
  text: '；',
  /** Between the short form's problem and conclusion. */
  arrow: ' → ',
} as const;

/** The longest conclusion, in characters, that the short form holds. */
export const shortFormLimit = 200;

/** A history with no knowledge and no records. `projectName` must be inert Markdown. */
export function emptyHistory(projectName: string): string {
  return [
    titleOpening + projectName,
    '> 本文件由 rrr-context-history 维护。\n> 项目认知保存当前有效结论；精炼会话记录保存历史过程。\n> 默认按需检索旧记录，不要求每次读取全文。',
    emptyKnowledge(),
    `## ${titles.records}\n`,
  ].join('\n\n');
}

export function emptyKnowledge(): string {
  return [
    `## ${titles.knowledge}`,
    ...sections.map((section) => `### ${sectionTitles[section]}`),
  ].join('\n\n');
}

/** Opens the line that keeps a migrated record's old heading. */
export const formerTitleLabel = '原标题：';

/** What stands where private text was removed. */
export const secretMask = '〔已脱敏〕';
