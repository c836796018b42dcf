import type { Case } from '../case.js';
import type { Workspace } from '../workspace.js';

const bridge = { rules: true };
const reading = (file: string): object => ({
  tool_name: 'Bash',
  tool_input: { command: `sed -n '1,200p' ${file}` },
});

export const cases: Case[] = [
  ...(['codex', 'claude'] as const).map((host): Case => ({
    name: `bridge at the start, 20 rule files, ${host}`,
    expect: /RULES\.md, project/,
    prepare: writeRules,
    trial: (workspace) =>
      workspace.hook('SessionStart', { source: 'startup' }, { ...bridge, host }),
  })),
  {
    name: 'bridge on a tool call with nothing to say',
    expect: /^$/,
    prepare: writeRules,
    trial: (workspace) =>
      workspace.hook('PreToolUse', { session_id: 'one', ...reading('src/other/index.ts') }, bridge),
  },
  {
    name: 'bridge on the first touch of a ruled path',
    expect: /area-3\.md/,
    prepare: writeRules,
    trial: (workspace) => workspace.hook('PreToolUse', reading('src/area-3/index.ts'), bridge),
  },
  {
    name: 'inventory of 200,000 files',
    sizes: [10_000],
    expect: /TypeScript \(\d+\+ files\)/,
    prepare: writeTree,
    trial: (workspace) => workspace.rrr(['rules', 'init', '--dry-run', '-C', 'tree']),
  },
];

/** CLAUDE.md with an import, RULES.md, five rules that always apply, twelve for some paths, and ten guards. */
function writeRules(workspace: Workspace): void {
  const rules = (): string =>
    Array.from({ length: 8 }, () => `- ${workspace.author.prose(60)}\n`).join('');
  workspace.write('CLAUDE.md', `${rules()}\n@docs/style.md\n`);
  for (const file of ['docs/style.md', 'RULES.md']) workspace.write(file, rules());
  for (let index = 0; index < 17; index++) {
    const paths = index < 12 ? `---\npaths:\n  - "src/area-${index}/**/*.{ts,tsx}"\n---\n` : '';
    workspace.write(`.claude/rules/area-${index}.md`, paths + rules());
  }
  for (const folder of ['area-3', 'other']) workspace.write(`src/${folder}/index.ts`, '');
  const deny = Array.from({ length: 10 }, (_, index) => `deploy-${index} --force`);
  workspace.write('.agents/rrr.json', JSON.stringify({ guards: { deny } }));
}

function writeTree(workspace: Workspace): void {
  workspace.write('tree/README.md', `# Tree\n\n${workspace.author.prose(300)}\n`);
  for (let index = 0; index < 200_000; index++)
    workspace.write(
      `tree/part-${Math.floor(index / 10_000)}/module-${Math.floor(index / 100)}/file-${index}.ts`,
      '',
    );
}
