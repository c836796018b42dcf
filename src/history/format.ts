/** The newest format that this program writes. A file without a marker is version 1. */
export const formatVersion = 1;

export const historyFileName = '对话历史.md';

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

/** The labels of a record's lines, in the order they are written. */
export const labels = {
  keywords: '关键词',
  short: '核心问题与结论',
  problem: '核心问题',
  conclusion: '结论与决策',
  output: '实际产出',
  verified: '验证',
  locations: '涉及位置',
  remaining: '遗留事项',
  supersededBy: '已被替代',
  closedBy: '已完成',
  corrections: '更正前',
  knowledgeChanges: '认知变更',
} as const;
export type Label = keyof typeof labels;

/** How a `认知变更` line starts, before it quotes the item. */
export const changeWords = { correct: '更正', supersede: '替代', retire: '废止' } as const;

/** The longest conclusion, in characters, that the short form holds. */
export const shortFormLimit = 200;

/** A history with no knowledge and no records. `projectName` must be inert Markdown. */
export function emptyHistory(projectName: string): string {
  return [
    `# 对话历史 · ${projectName}`,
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
