import { basename } from 'node:path';
import type { Metafile } from 'esbuild';
import { groupBy } from '../src/text/group-by.js';

const hook = ['main', 'hooks/run-hook'];
const toolHook = [
  ...hook,
  'guards/hooks/guard',
  'hooks/deny-direct-edit',
  'hooks/cite-touched',
  'hooks/remind',
];
const command = ['main', 'cli/run-cli'];

/** What the frequent runs load, as modules of `src`. */
const frequentRuns = [
  toolHook,
  [...toolHook, 'recall/citing'],
  [...toolHook, 'guards/hooks/enforce'],
  [...hook, 'guards/hooks/guard', 'hooks/brief'],
  [...hook, 'hooks/answer-prompt', 'hooks/prompt-hits', 'instructions/hooks/offer-note'],
  [...hook, 'instructions/hooks/bridge-rules', 'hosts/events/tool-files'],
  [...command, 'operations/search'],
  [...command, 'operations/record'],
];

/**
 * Groups the pieces that the same frequent runs need, so that they are read and compiled as one script. Each script
 * has a fixed cost, which for a hook's many small pieces comes to more than their code does.
 */
export function groupPieces({ outputs }: Metafile): string[][] {
  const paths = Object.keys(outputs);
  const loadedBy = frequentRuns.map((modules) => {
    const loaded = new Set(
      modules.map((module) => {
        const path = paths.find((each) => outputs[each]?.entryPoint === `src/${module}.ts`);
        if (!path) throw new Error(`src/${module}.ts is no longer loaded on demand.`);
        return path;
      }),
    );
    for (const path of loaded)
      for (const { kind, path: imported } of outputs[path]?.imports ?? [])
        if (kind === 'import-statement') loaded.add(imported);
    return loaded;
  });

  const groups = groupBy(
    paths,
    (path) => loadedBy.flatMap((loaded, run) => (loaded.has(path) ? run : [])).join() || path,
  );
  return [...groups.values()].map((group) => group.map((path) => `./${basename(path)}`));
}
