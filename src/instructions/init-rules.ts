import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { agentsBlockMarks } from '../hosts/settings/agents-block.js';
import type { HostKey } from '../hosts/registry.js';
import { readBlock, withBlock } from '../text/marked-block.js';
import { Refusal } from '../errors.js';
import { backUp } from '../store/back-up.js';
import { assertNotHome, type Project } from '../store/project.js';
import { projectFile, realPath, relativePath } from '../store/real-path.js';
import { rewriteFile } from '../store/rewrite-file.js';
import { localNames, projectNames, sharedRulesName } from './chain/slots.js';
import { configFile, emptyConfig } from '../hosts/layout.js';
import { takeInventory } from '../inventory/take-inventory.js';
import { keepOutOfGit } from './keep-out-of-git.js';
import { inventorySections, starterText, templates, type TemplateName } from './starter-text.js';
import { writableRuleFile } from './writable-rule-file.js';

interface InitRequest {
  file?: string;
  /** Without one, the inventory is written. */
  template?: TemplateName;
  force?: boolean;
  ai?: boolean;
  host?: HostKey;
  dryRun?: boolean;
}

export interface Initialised {
  path: string;
  text: string;
  /** What was made beside the file. */
  created: string[];
  /** The folder that holds the replaced file. */
  backup?: string;
  /** Why `--ai` added nothing. */
  aiFailure?: string;
  warnings: string[];
}

const groups: (readonly string[])[] = [projectNames, localNames, ['RULES.md'], [sharedRulesName]];

/** Writes an instruction file for the working folder. */
export async function initRules(project: Project, request: InitRequest): Promise<Initialised> {
  assertNotHome(project);
  const { root, cwd } = project;
  const { template, force, dryRun } = request;
  const file = (request.file ?? 'cc.md').replaceAll('\\', '/').replace(/^\.\//, '');
  const group = groups.find((names) => names.includes(file));
  if (!group)
    throw new Refusal(`The file must be one that the chain loads: ${groups.flat().join(', ')}.`);
  const named = join(cwd, file);
  const path = await writableRuleFile(root, named);
  const name = relativePath(root, named);
  const refuseToReplace = (): void => {
    if (existsSync(path) && !force)
      throw new Refusal(`${name} exists. Pass --force to replace it, or --file for another name.`);
  };
  refuseToReplace();
  const missing = [configFile, '.agents/skills'].filter(
    (each) => !existsSync(projectFile(root, each)),
  );

  const present = (names: readonly string[]): string[] =>
    names
      .map((each) => join(cwd, each))
      .filter((each) => existsSync(each) && realPath(each) !== path);
  const imports = present(group.slice(group.indexOf(file) + 1)).map((each) =>
    relativePath(dirname(path), each),
  );
  const warnings = present(group.slice(0, group.indexOf(file))).map(
    (hider) => `${relativePath(root, hider)} hides ${name} unless it imports it.`,
  );
  const inventory = template ? undefined : await takeInventory(cwd);
  const sections = inventory ? inventorySections(inventory) : { ...templates[template ?? 'empty'] };
  warnings.push(...(inventory?.warnings ?? []));
  // The block that tells a host about the history outlives the text around it.
  const block = existsSync(path) ? readBlock(readFileSync(path, 'utf8'), agentsBlockMarks) : [];
  const title = inventory?.name ?? basename(cwd);
  const compose = (): string =>
    withBlock(starterText(title, imports, sections), agentsBlockMarks, block);
  if (group === localNames) await keepOutOfGit(root, path, dryRun);
  if (dryRun) return { path: name, text: compose(), created: missing, warnings };

  let aiFailure: string | undefined;
  try {
    if (request.ai) {
      const { askConventions } = await import('./ask-conventions.js');
      // Without the imports, which a host may follow from a prompt too.
      sections.Conventions = await askConventions(
        cwd,
        starterText(title, [], sections),
        request.host,
      );
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    aiFailure = error.message;
    warnings.push(`${aiFailure} Conventions is left for you to write.`);
  }

  const text = compose();
  const backup =
    force && existsSync(path) ? backUp(root, new Map([[name, readFileSync(path)]])) : undefined;
  await rewriteFile(path, () => {
    refuseToReplace();
    return { chunks: [Buffer.from(text)], result: undefined };
  });
  mkdirSync(projectFile(root, '.agents/skills'), { recursive: true });
  const config = projectFile(root, configFile);
  await rewriteFile(config, () => ({
    chunks: existsSync(config) ? undefined : [Buffer.from(emptyConfig)],
    result: undefined,
  }));
  return { path: name, text, created: missing, backup, aiFailure, warnings };
}
