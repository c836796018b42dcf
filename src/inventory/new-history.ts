import { Draft } from '../history/draft.js';
import { addItem, writeItem } from '../history/edit-knowledge.js';
import { newHistory } from '../store/edit-history.js';
import type { Project } from '../store/project.js';
import { takeInventory, type Inventory } from './take-inventory.js';

/** A history with no records, whose 项目速览 comes from the inventory. */
export async function newHistoryWithOverview(project: Project): Promise<Buffer> {
  const items = overviewItems(await takeInventory(project.root));
  const draft = new Draft(newHistory(project.root));
  for (const block of draft.history.knowledge)
    draft.edit(block, (text) =>
      items.reduce((edited, item) => addItem(edited, 'overview', writeItem(item, [])), text),
    );
  return Buffer.concat(draft.chunks());
}

/** Every conversation starts with these, so they are shorter than in an instruction file, and have no counts to go stale. */
function overviewItems({
  summary,
  languages,
  packageManagers,
  tools,
  commands,
  workspaces,
  folders,
}: Inventory): string[] {
  const listed = (label: string, values: string[], limit: number): string =>
    values.length > 0 ? `${label}：${[...new Set(values)].slice(0, limit).join('、')}` : '';
  const names = (tally: Inventory['folders']): string[] => tally.map(([name]) => name);
  return [
    summary && `简介：${summary}`,
    listed('技术栈', [...names(languages).slice(0, 4), ...packageManagers, ...tools], 12),
    listed('常用命令', everydayFirst(commands), 8),
    listed('工作区', workspaces, 8),
    listed('主要目录', names(folders), 8),
  ].filter(Boolean);
}

/** A list that has neither a build nor a test would mislead: they are run in some other way. */
function everydayFirst(commands: string[]): string[] {
  const main = commands.filter((command) =>
    /\b(?:build|test|pytest|package|make)(?![\w:-])/.test(command),
  );
  const variants = commands.filter((command) => /\b(?:build|test)\b/.test(command));
  if (main.length + variants.length === 0) return [];
  return [...(main.length > 0 ? main : variants.slice(0, 2)), ...commands];
}
