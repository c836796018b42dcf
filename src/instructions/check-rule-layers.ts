import type { Project } from '../store/project.js';
import { count } from '../text/count.js';
import { describeFault } from './chain/rule-file.js';
import { isLoadingOff } from './chain/select-entries.js';
import { checkRules } from './check/check-rules.js';
import { ok, warning, type Finding } from '../hosts/installation/check.js';

const mostShown = 5;

/** `rules check` in a few lines. Rules are the user's text, so nothing in them makes the installation unhealthy. */
export async function checkRuleLayers(project: Project): Promise<Finding[]> {
  const { layers, findings } = await checkRules(project);
  const files = layers.filter(({ layer }) => layer === 'instructions');
  const bytes = files.reduce((sum, file) => sum + file.bytes, 0);
  const faults = findings.filter(({ kind }) => kind !== 'candidate');
  const candidates = findings.length - faults.length;
  const seeAll = '`rrr rules check` lists them.';
  return [
    ok(`${count(files.length, 'instruction file')}, ${count(bytes, 'byte')}.`),
    isLoadingOff() && warning('The hooks load no rules.', 'Unset CC_PROJECT_MEMORY.'),
    ...faults
      .slice(0, mostShown)
      .map((fault): Finding => ({ status: 'warning', message: describeFault(fault) })),
    faults.length > mostShown && warning(`There are ${faults.length} such findings.`, seeAll),
    candidates > 0 &&
      ok(
        `The hosts' own memories hold ${count(candidates, 'note')} that the history lacks. ${seeAll}`,
      ),
  ].filter((finding) => finding !== false);
}
