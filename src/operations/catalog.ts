import type { Operation } from './operation.js';

/** Every operation, in the order that help lists them. Each loads only when it is called. */
export const catalog = {
  init: () => import('./init.js'),
  uninstall: () => import('./uninstall.js'),
  doctor: () => import('./doctor.js'),
  context: () => import('./context.js'),
  search: () => import('./search.js'),
  grep: () => import('./grep.js'),
  show: () => import('./show.js'),
  record: () => import('./record.js'),
  knowledge: () => import('./knowledge.js'),
  view: () => import('./view.js'),
  migrate: () => import('./migrate.js'),
  merge: () => import('./merge.js'),
  resolve: () => import('./resolve.js'),
  audit: () => import('./audit.js'),
  maintain: () => import('./maintain.js'),
  iterate: () => import('./iterate.js'),
  classify: () => import('./classify.js'),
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
};

export type OperationName = keyof typeof catalog;
export const operationNames = Object.keys(catalog) as OperationName[];

export function isOperationName(name: string): name is OperationName {
  return Object.hasOwn(catalog, name);
}

export async function loadOperation(name: OperationName): Promise<Operation> {
  return (await catalog[name]()).operation as Operation;
}
