import type { Inventory } from './take-inventory.js';

/** The inventory as items for a new history's 项目速览, which every session starts with. They are plain text. */
export function overviewItems(inventory: Inventory): string[] {
  const { summary, languages, packageManagers, tools, commands, workspaces, folders } = inventory;
  const listed = (label: string, values: string[], limit: number): string =>
    values.length > 0 ? `${label}：${values.slice(0, limit).join('、')}` : '';
  const names = (tally: Inventory['folders']): string[] => tally.map(([name]) => name);
  return [
    summary && `简介：${summary}`,
    listed(
      '技术栈',
      [...names(languages).slice(0, 4), ...packageManagers, ...tools.filter((tool) => !tool.includes('('))],
      12,
    ),
    listed('常用命令', commands, 8),
    listed('工作区', workspaces, 8),
    listed('主要目录', names(folders), 8),
  ].filter(Boolean);
}
