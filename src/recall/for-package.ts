import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Project } from '../store/project.js';
import { foldersDownTo, relativePath } from '../store/real-path.js';
import type { Briefing } from './briefing.js';

const packageFiles = [
  'package.json',
  'pyproject.toml',
  'go.mod',
  'Cargo.toml',
  'pom.xml',
  'build.gradle',
  'build.gradle.kts',
  'composer.json',
  'pubspec.yaml',
];
const mostRecords = 3;
const timeLimitMs = 500;

/** For someone who starts in one package of a monorepo: the briefing with that package's records and knowledge first. */
export async function forPackage(project: Project, briefing: Briefing): Promise<Briefing> {
  const below = foldersDownTo(project.root, project.cwd).slice(1);
  const folder =
    below.findLast((each) => packageFiles.some((name) => existsSync(join(each, name)))) ??
    below.at(-1);
  if (!folder || briefing.records === 0) return briefing;

  const path = relativePath(project.root, folder);
  const { listRecords } = await import('./list-records.js');
  const { records } = await listRecords(project, { path, limit: 100 }, timeLimitMs);
  const headings = new Set(records.map(({ heading }) => heading));
  const [own = [], others = []] = [true, false].map((isOwn) =>
    briefing.knowledge.filter(
      ({ text, sources }) =>
        (text.includes(path) || sources.some((source) => headings.has(source))) === isOwn,
    ),
  );
  const ofPackage = records
    .filter(({ branch, supersededBy }) => !branch && !supersededBy)
    .slice(0, mostRecords);
  const isOther = ({ line }: { line: number }): boolean =>
    !ofPackage.some((record) => record.line === line);
  return {
    ...briefing,
    knowledge: [...own.map((item) => ({ ...item, isNear: true as const })), ...others],
    near: { path, records: ofPackage },
    recent: briefing.recent.filter(isOther),
    unfinished: briefing.unfinished.filter(isOther),
  };
}
