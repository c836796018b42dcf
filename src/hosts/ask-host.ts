import { spawn, type ChildProcess } from 'node:child_process';
import { createInterface } from 'node:readline';
import { attempt, passOver, Refusal } from '../errors.js';
import { runProgram } from '../store/run-program.js';
import { cut } from '../text/cut.js';
import { oneLine } from '../text/one-line.js';
import { commandFor, findHost } from './host-program.js';
import { hostKeys, hostOf, type HostKey } from './registry.js';

const timeLimitMs = 5 * 60_000;

/**
 * Puts a question to an installed host: headless, with no rules loaded. It may read the folder's
 * files in `turnLimit` turns, and with 0 has no tools.
 */
export async function askHost(
  question: string,
  cwd: string,
  wanted?: HostKey,
  turnLimit = 15,
): Promise<{ host: HostKey; answer: string }> {
  const host = (wanted ? [wanted] : hostKeys).find(findHost);
  if (!host)
    throw new Refusal(
      `${wanted ? `${wanted} is not` : `Neither ${hostKeys.join(' nor ')} is`} on the PATH.`,
    );
  const { name, headless } = hostOf(host);
  const { command, args, shell } = commandFor(
    findHost(host) as string,
    await headless.args(turnLimit),
  );
  const env = { ...process.env, CC_PROJECT_MEMORY: '0', RRR_OFF: '1', ...headless.env };
  const child = spawn(command, args, { cwd, shell, windowsHide: true, env });

  const run = { answer: '', error: '', stderr: '', turns: 0, wasStopped: false };
  const stop = (): void => {
    run.wasStopped = true;
    kill(child, cwd);
  };
  const timer = setTimeout(stop, timeLimitMs);
  child.stdin.on('error', passOver).end(question);
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    run.stderr = (run.stderr + text).slice(-300);
  });
  createInterface(child.stdout).on('line', (line) => {
    const { answer, error, isTurn } = headless.read(parseReport(line));
    // An answer after an error means that the host has tried again.
    if (answer !== undefined) Object.assign(run, { answer, error: '' });
    if (error !== undefined) run.error = error;
    if (isTurn) run.turns += 1;
    if (run.turns > turnLimit) stop();
  });
  const code = await new Promise((resolve) => child.on('error', resolve).on('close', resolve));
  clearTimeout(timer);

  if (code === 0 && !run.wasStopped && !run.error && run.answer.trim())
    return { host, answer: run.answer };
  const cause = run.wasStopped
    ? `it went past ${turnLimit} turns or five minutes`
    : run.error || run.stderr;
  throw new Refusal(`${name} gave no answer${cause && ` (${cut(oneLine(cause), 300)})`}.`);
}

/** On Windows, ending the shell would leave the host running. */
function kill(child: ChildProcess, cwd: string): void {
  if (process.platform === 'win32')
    void runProgram('taskkill', ['/pid', String(child.pid), '/t', '/f'], cwd);
  else child.kill();
}

function parseReport(line: string): object {
  return { ...attempt(() => JSON.parse(line) as object) };
}
