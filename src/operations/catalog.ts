import type { Operation } from './operation.js';

/** Every operation, in the order that help lists them. Each loads only when it is called. */
export const catalog = {
  context: () => import('./context.js'),
  search: () => import('./search.js'),
  log: () => import('./log.js'),
  todo: () => import('./todo.js'),
  show: () => import('./show.js'),
  grep: () => import('./grep.js'),
  view: () => import('./view.js'),
  record: () => import('./record.js'),
  done: () => import('./done.js'),
  knowledge: () => import('./knowledge.js'),
  undo: () => import('./undo.js'),
  handoff: () => import('./handoff.js'),
  conversations: () => import('./conversations.js'),
  backfill: () => import('./backfill.js'),
  sync: () => import('./sync.js'),
  restore: () => import('./restore.js'),
  forget: () => import('./forget.js'),
  audit: () => import('./audit.js'),
  maintain: () => import('./maintain.js'),
  migrate: () => import('./migrate.js'),
  resolve: () => import('./resolve.js'),
  merge: () => import('./merge.js'),
  install: () => import('./install.js'),
  init: () => import('./init.js'),
  uninstall: () => import('./uninstall.js'),
  config: () => import('./config.js'),
  doctor: () => import('./doctor.js'),
  'rules list': () => import('./rules-list.js'),
  'rules show': () => import('./rules-show.js'),
  'rules init': () => import('./rules-init.js'),
  'rules note': () => import('./rules-note.js'),
  'rules check': () => import('./rules-check.js'),
  'guard deny': () => import('./guard-deny.js'),
  'guard require': () => import('./guard-require.js'),
  'guard list': () => import('./guard-list.js'),
  'guard remove': () => import('./guard-remove.js'),
  'guard run': () => import('./guard-run.js'),
  classify: () => import('./classify.js'),
  iterate: () => import('./iterate.js'),
};

export type OperationName = keyof typeof catalog;
export const operationNames = Object.keys(catalog) as OperationName[];

export function isOperationName(name: string): name is OperationName {
  return Object.hasOwn(catalog, name);
}

export async function loadOperation(name: OperationName): Promise<Operation> {
  return (await catalog[name]()).operation as Operation;
}

/** The titles that help puts over groups of commands, by the first command of each. */
export const groupTitles: Partial<Record<OperationName, string>> = {
  context: 'Look things up',
  record: 'Write',
  handoff: 'Carry on a conversation',
  sync: 'Keep and share',
  install: 'Set up',
  'rules list': 'Instruction files and guards',
  classify: 'For skills and hosts',
};
