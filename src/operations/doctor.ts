import * as v from 'valibot';
import { checkConversations } from '../conversations/check-conversations.js';
import { checkHistory } from '../doctor/check-history.js';
import { checkHost } from '../doctor/check-host.js';
import { checkInstallation } from '../doctor/check-installation.js';
import { checkSwitches, checkUserInstallation } from '../doctor/check-user-installation.js';
import { hostKeys, hostOf } from '../hosts/registry.js';
import { features } from '../setup/features.js';
import { checkServer } from '../doctor/check-server.js';
import { findingsOf, type Check, type Finding } from '../hosts/installation/check.js';
import { count } from '../text/count.js';
import { checkMergeDriver } from '../doctor/check-merge-driver.js';
import { checkOldFiles } from '../migration/check-old-files.js';
import { defineOperation } from './operation.js';

export interface DoctorResult {
  root: string;
  /** Whether no finding is a problem. */
  healthy: boolean;
  findings: (Finding & { section: string })[];
}

type Section = [heading: string, check: Check];

/** The sections, in the order that they are printed. */
const checks: Section[] = [
  ['Installation', checkUserInstallation],
  ['Installation', checkInstallation],
  ['Installation', checkSwitches],
  ...hostKeys.map((host): Section => [hostOf(host).name, checkHost(host)]),
  ['MCP server', checkServer],
  ['History', checkHistory],
  ['History', checkOldFiles],
  ['Merging', checkMergeDriver],
  ['Conversations', checkConversations],
  ...features.map(({ section, check }): Section => [section, check]),
];

const marks: Record<Finding['status'], string> = { ok: '✓', warning: '!', problem: '✗' };

export const operation = defineOperation({
  summary: 'Run the installed hooks and server, and say what is wrong and how to mend it',
  example: 'rrr doctor',
  input: v.strictObject({}),

  async run(_input, { project }): Promise<DoctorResult> {
    const sections = await Promise.all(
      checks.map(async ([section, check]) =>
        (await findingsOf(() => check(project))).map((finding) => ({ section, ...finding })),
      ),
    );
    const findings = sections.flat();
    return {
      root: project.root,
      healthy: findings.every(({ status }) => status !== 'problem'),
      findings,
    };
  },

  render({ root, findings }) {
    const lines = findings.flatMap((finding, index) => [
      ...(finding.section === findings[index - 1]?.section ? [] : ['', finding.section]),
      `  ${marks[finding.status]} ${finding.message}`,
      ...(finding.status !== 'ok' && finding.fix ? [`    Fix: ${finding.fix}`] : []),
    ]);
    const tally = (['problem', 'warning'] as const).flatMap((kind) => {
      const amount = findings.filter(({ status }) => status === kind).length;
      return amount > 0 ? count(amount, kind) : [];
    });
    return [`Project: ${root}`, ...lines, '', `${tally.join(' and ') || 'No problems'}.`].join(
      '\n',
    );
  },

  fellShort: ({ healthy }) => !healthy,
});
