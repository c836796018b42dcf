import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export interface Sample {
  /** Milliseconds, like `cpu`. */
  wall: number;
  cpu?: number;
  peakMegabytes?: number;
  output: string;
}

export interface Launch {
  /** A line for bash, which `args` follow. */
  command: string;
  args?: string[];
  input?: string;
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** Have Node report its peak memory. This slows the start, so such a run's time is not used. */
  weigh?: boolean;
}

const memoryProbe = fileURLToPath(new URL('memory-probe.cjs', import.meta.url));

/** Times a cold process with bash's `time`, because Node cannot see a child's CPU time. A refusal is an error. */
export function timeProcess({ command, args = [], input = '', cwd, env, weigh }: Launch): Sample {
  const script = `TIMEFORMAT='took %3R %3U %3S'; time ${command} "$@"`;
  const { status, stdout, stderr } = spawnSync('bash', ['-c', script, 'bash', ...args], {
    cwd,
    env: weigh ? { ...env, NODE_OPTIONS: `--require ${JSON.stringify(memoryProbe)}` } : env,
    input,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  const [, wall = NaN, user = NaN, system = NaN] = (
    /took (\S+) (\S+) (\S+)\n$/.exec(stderr) ?? []
  ).map(Number);
  if ((status !== 0 && status !== 1) || Number.isNaN(wall))
    throw new Error(`${args.join(' ')} failed: ${stderr}`);
  const peak = /^peak (\d+)$/m.exec(stderr)?.[1];
  return {
    wall: 1000 * wall,
    cpu: 1000 * (user + system),
    peakMegabytes: peak ? Number(peak) / 1024 : undefined,
    output: stdout,
  };
}
