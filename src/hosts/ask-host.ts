import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { createInterface } from 'node:readline';
import { attempt, passOver, Refusal } from '../errors.js';
import { cut } from '../text/cut.js';
import { oneLine } from '../text/one-line.js';
import { hostKeys, hostOf, type HostKey } from './registry.js';

const turnLimit = 15;
const timeLimitMs = 5 * 60_000;

/** Puts a question about a folder to an installed host: headless, read-only and with no rules loaded. */
export async function askHost(
  question: string,
  cwd: string,
  wanted?: HostKey,
): Promise<{ host: HostKey; answer: string }> {
  const [found] = (wanted ? [wanted] : hostKeys).flatMap((host) =>
    programsNamed(host).map((path) => ({ host, path })),
  );
  if (!found)
    throw new Refusal(
      `${wanted ? `${wanted} is not` : `Neither ${hostKeys.join(' nor ')} is`} on the PATH.`,
    );
  const { host, path } = found;
  const { name, headless } = hostOf(host);
  // npm installs a batch file on Windows, which only a shell can start.
  const shell = path.endsWith('.cmd');
  const child = spawn(shell ? `"${path}"` : path, headless.args(turnLimit), {
    cwd,
    shell,
    timeout: timeLimitMs,
    windowsHide: true,
    env: {
      ...process.env,
      CC_PROJECT_MEMORY: '0',
      RRR_OFF: '1',
      ...headless.env,
    },
  });
  const run = { answer: '', error: '', stderr: '', turns: 0 };
  child.stdin.on('error', passOver).end(question);
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    run.stderr = (run.stderr + text).slice(-300);
  });
  createInterface(child.stdout).on('line', (line) => {
    const { answer = run.answer, error = run.error, isTurn } = headless.read(parseReport(line));
    Object.assign(run, { answer, error });
    if (isTurn) run.turns += 1;
    if (run.turns > turnLimit) child.kill();
  });
  const code = await new Promise((resolve) => child.on('error', resolve).on('close', resolve));
  if (code === 0 && !child.killed && !run.error && run.answer.trim())
    return { host, answer: run.answer };
  const cause = child.killed
    ? `it went past ${turnLimit} turns or five minutes`
    : run.error || run.stderr;
  throw new Refusal(`${name} gave no answer${cause && ` (${cut(oneLine(cause), 300)})`}.`);
}

/** Only absolute folders count, so that the project itself cannot supply the program. */
function programsNamed(name: string): string[] {
  const endings = process.platform === 'win32' ? ['.exe', '.cmd'] : [''];
  return (process.env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => isAbsolute(folder))
    .flatMap((folder) => endings.map((ending) => join(folder, name + ending)))
    .filter((path) => existsSync(path));
}

function parseReport(line: string): object {
  return { ...attempt(() => JSON.parse(line) as object) };
}
