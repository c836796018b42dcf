import { count } from '../text/count.js';
import type { Inventory } from '../inventory/take-inventory.js';
import { plainRuleText } from './plain-rule-text.js';

export const templateNames = ['code-project', 'empty'] as const;
export type TemplateName = (typeof templateNames)[number];

/** A new instruction file's sections, by title. Hints are comments, which the chain does not pass on. */
export type Sections = Record<string, string>;

const hints = {
  Overview: '<!-- What the project is, and for whom. -->',
  Stack: '<!-- Languages, frameworks and their versions. -->',
  Commands: '<!-- How to build, test and run it. -->',
  Layout: '<!-- What belongs in which folder. -->',
  Conventions:
    '<!-- What the code does not tell a newcomer: style, reviews, things never to do. -->',
};

export const templates: Record<TemplateName, Sections> = {
  'code-project': {
    ...hints,
    Conventions: [
      '- Follow the style of the surrounding code.',
      '- Add or update a test with each change of behaviour, and run the tests before finishing.',
      '- Keep secrets out of the repository.',
    ].join('\n'),
  },
  empty: {},
};

export function inventorySections(inventory: Inventory): Sections {
  const {
    summary,
    languages,
    packageManagers,
    tools,
    workflows,
    commands,
    workspaces,
    folders,
    unfinished,
  } = inventory;
  const files = (amount: number, isPartial: boolean): string =>
    isPartial ? `${amount}+ files` : count(amount, 'file');
  const labelled = (label: string, values: string[]): string[] =>
    values.length > 0 ? [`${label}: ${values.join(', ')}`] : [];
  const bullets = (items: string[]): string =>
    items.map((item) => `- ${plainRuleText(item)}`).join('\n');
  return {
    Overview: plainRuleText(summary) || hints.Overview,
    Stack:
      bullets([
        ...labelled(
          'Languages',
          languages.map(([name, amount]) => `${name} (${files(amount, unfinished.length > 0)})`),
        ),
        ...labelled('Package manager', packageManagers),
        ...labelled('Tools', tools),
        ...labelled('CI', workflows > 0 ? [count(workflows, 'GitHub workflow')] : []),
      ]) || hints.Stack,
    Commands: bullets(commands.map((command) => `\`${command}\``)) || hints.Commands,
    Layout:
      bullets([
        ...folders.map(([name, amount]) => `${name} (${files(amount, unfinished.includes(name))})`),
        ...labelled('Workspaces', workspaces),
      ]) || hints.Layout,
    Conventions: hints.Conventions,
  };
}

export function starterText(title: string, imports: string[], sections: Sections): string {
  const blocks = [
    `# ${plainRuleText(title)}`,
    imports.map((path) => `@${path}`).join('\n'),
    ...Object.entries(sections).map(([name, text]) => `## ${name}\n\n${text}`),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
