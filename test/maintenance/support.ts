import { emptyHistory, sectionTitles } from '../../src/history/format.js';
import { createProject, historyName } from '../support/project.js';

export const record = (heading: string, ...lines: string[]) =>
  `### ${heading}\n\n${lines.map((line) => `- ${line}\n`).join('')}`;

export function historyOf(
  records: string[],
  knowledge: Partial<Record<keyof typeof sectionTitles, string[]>> = {},
) {
  let top = emptyHistory('shop');
  for (const [section, items] of Object.entries(knowledge)) {
    const title = `### ${sectionTitles[section as 'overview']}`;
    top = top.replace(title, () => [`${title}\n`, ...items.map((item) => `- ${item}`)].join('\n'));
  }
  return [top, ...records].join('\n');
}

/** A project with this history, and the names that a plan needs. */
export async function auditedProject(text: string, files = {}) {
  const project = createProject({ git: false, files: { [historyName]: text, ...files } });
  const audit = await project.history.audit({ all: true });
  const records = audit.topics.flatMap((topic) => topic.records).sort((a, b) => a.line - b.line);
  return {
    ...project,
    audit,
    /** In file order. */
    refs: records.map(({ ref }) => ref),
    itemId: (words: string) => audit.knowledge.find((item) => item.text.includes(words))!.id,
    lineOf: (words: string) => text.slice(0, text.indexOf(words)).split('\n').length,
    found: (kind: string) => audit.findings.filter((finding) => finding.kind === kind),
    maintain: (...plan: any[]) => project.history.maintain({ plan }), // eslint-disable-line @typescript-eslint/no-explicit-any
  };
}

// Built from parts, so that no scanner takes this file for a leak.
export const token = ['ghp', 'Zq7Lm2Xw9Rt4Yb6Nc8Vd1Kf3Hs5Jg0PaUe2W'].join('_');
export const password = ['Tr0ub4', 'dor9x'].join('');
