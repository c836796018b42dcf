import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { createInterface } from 'node:readline';
import { Refusal } from '../errors.js';
import { cut } from '../text/cut.js';
import { oneLine } from '../text/one-line.js';
import { hostKeys, hostNameOf, type HostKey } from './host-name.js';

const turnLimit = 15;
const timeLimitMs = 5 * 60_000;

/** A line of a host's JSON output, as far as it matters here. */
interface Report {
  type?: string;
  result?: string;
  is_error?: boolean;
  error?: { message?: string };
  item?: { type?: string; text?: string };
}

const headless: Record<
  HostKey,
  { args: string; read(report: Report): { answer?: string; error?: string; isTurn?: boolean } }
> = {
  claude: {
    // Without the project's settings, none of its hooks or instruction files load.
    args: `-p --output-format json --max-turns ${turnLimit} --tools Read,Glob,Grep --strict-mcp-config --setting-sources user --no-session-persistence`,
    read: ({ result, is_error }) =>
      is_error ? { error: result ?? 'it ran out of turns' } : { answer: result },
  },
  codex: {
    // It has no flag that limits turns, so its tool calls are counted.
    args: 'exec --json --sandbox read-only --skip-git-repo-check --ephemeral -c project_doc_max_bytes=0 -',
    read: ({ type, item, error }) => ({
      answer: item?.type === 'agent_message' ? item.text : undefined,
      error: error?.message,
      isTurn: type === 'item.started',
    }),
  },
};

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
      `${wanted ? `${wanted} is not` : 'Neither claude nor codex is'} on the PATH.`,
    );
  const { host, path } = found;
  // npm installs a batch file on Windows, which only a shell can start.
  const shell = path.endsWith('.cmd');
  const child = spawn(shell ? `"${path}"` : path, headless[host].args.split(' '), {
    cwd,
    shell,
    timeout: timeLimitMs,
    windowsHide: true,
    env: {
      ...process.env,
      CC_PROJECT_MEMORY: '0',
      RRR_OFF: '1',
      CLAUDE_CODE_DISABLE_CLAUDE_MDS: '1',
    },
  });
  const run = { answer: '', error: '', stderr: '', turns: 0 };
  child.stdin.on('error', () => undefined).end(question);
  child.stderr
    .setEncoding('utf8')
    .on('data', (text: string) => (run.stderr = (run.stderr + text).slice(-300)));
  createInterface(child.stdout).on('line', (line) => {
    const {
      answer = run.answer,
      error = run.error,
      isTurn,
    } = headless[host].read(parseReport(line));
    Object.assign(run, { answer, error });
    if (isTurn && ++run.turns > turnLimit) child.kill();
  });
  const code = await new Promise((resolve) => child.on('error', resolve).on('close', resolve));
  if (code === 0 && !child.killed && !run.error && run.answer.trim())
    return { host, answer: run.answer };
  const cause = child.killed
    ? `it went past ${turnLimit} turns or five minutes`
    : run.error || run.stderr;
  throw new Refusal(
    `${hostNameOf[host]} gave no answer${cause && ` (${cut(oneLine(cause), 300)})`}.`,
  );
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

function parseReport(line: string): Report {
  try {
    return { ...(JSON.parse(line) as Report) };
  } catch {
    return {};
  }
}
