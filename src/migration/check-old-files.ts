import { warning, type Finding } from '../hosts/installation/check.js';
import { historyFile, type Project } from '../store/project.js';
import { findSources } from './sources.js';

export function checkOldFiles(project: Project): Finding[] {
  const { twin } = historyFile(project);
  return findSources(project, [])
    .filter(({ path }) => path !== twin)
    .map(({ name }) =>
      warning(
        `${name} holds text, and nothing is recalled from there.`,
        `Run \`rrr migrate ${name}\`.`,
      ),
    );
}
