export type { KnowledgeItem } from './history/knowledge.js';
export type { HistoryRecord } from './history/record.js';
export { openHistory, type History } from './operations/open-history.js';
export { Refusal } from './errors.js';
export { classify, type Classification, type Mode } from './triggers/classify.js';
