import { randomUUID } from 'node:crypto';
import { messageOf } from '../errors.js';
import { readUserManifest } from '../hosts/installation/user-manifest.js';
import type { Project } from '../store/project.js';
import { serverCommand } from '../hosts/launcher.js';
import { askServer } from '../hosts/installation/ask-server.js';
import { causeIn } from '../hosts/installation/cause.js';
import { ok, problem, type Finding } from '../hosts/installation/check.js';
import { readSwitches } from '../store/switches.js';
import { installedSetup, holdsOtherCode } from './installed-setup.js';

interface ToolResult {
  isError?: boolean;
  content: { text: string }[];
}

/** Starts the installed server as the hosts do, and has it rehearse an archive. */
export async function checkServer(project: Project): Promise<Finding[]> {
  const setup = await installedSetup(project);
  const scope = setup && !holdsOtherCode(setup) ? 'project' : 'user';
  if (
    project.isHome ||
    (scope === 'user' && !readUserManifest()) ||
    !readSwitches(project.root).enabled.isOn
  )
    return [];
  const rehearsal = {
    topic: `Rehearsal ${randomUUID()}`,
    keywords: ['doctor'],
    problem: 'Whether the server can archive',
    conclusion: 'It gets as far as writing',
    dryRun: true,
  };
  try {
    const call = { name: 'record', arguments: rehearsal };
    const result = (await askServer(
      { ...serverCommand(scope), cwd: project.root },
      'tools/call',
      call,
    )) as ToolResult;
    if (!result.isError) return [ok('It starts, and a rehearsed archive passes.')];
    return [
      {
        status: 'problem',
        message: `It refuses to archive: ${causeIn(result.content[0]?.text ?? '')}.`,
      },
    ];
  } catch (error) {
    const fix = `See that Node 26 or later is on the PATH, and run \`rrr ${scope === 'user' ? 'install' : 'init'}\` from the package.`;
    return [problem(`It does not start: ${messageOf(error)}.`, fix)];
  }
}
