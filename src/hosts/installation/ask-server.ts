import { spawn, type SpawnOptionsWithoutStdio } from 'node:child_process';
import { createInterface } from 'node:readline';
import { Refusal } from '../../errors.js';
import { version } from '../../version.js';
import { causeIn, patienceMs } from './cause.js';

export interface Server extends Pick<SpawnOptionsWithoutStdio, 'cwd' | 'shell' | 'env'> {
  command: string;
  args: string[];
}

/** Starts a JSON-RPC server on stdio, greets it, and returns its result for one request. If it gives none, this throws why. */
export async function askServer(server: Server, method: string, params: object): Promise<unknown> {
  const { command, args, ...options } = server;
  const child = spawn(command, args, { ...options, timeout: patienceMs, windowsHide: true });
  let errors = '';
  child.stderr.on('data', (chunk: Buffer) => {
    errors += chunk.toString();
  });
  for (const source of [child, child.stdin])
    source.on('error', (error: Error) => {
      errors += `\n${error.message}`;
    });
  const closed = new Promise((resolve) => child.on('close', resolve));
  const send = (message: object): boolean =>
    child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);

  const greeting = {
    protocolVersion: '2025-06-18',
    capabilities: {},
    clientInfo: { name: 'rrr-doctor', version },
  };
  send({ id: 1, method: 'initialize', params: greeting });
  try {
    for await (const line of createInterface(child.stdout)) {
      if (!line.startsWith('{')) continue;
      const { id, result, error } = JSON.parse(line) as {
        id?: number;
        result?: unknown;
        error?: { message: string };
      };
      if (error) throw new Refusal(causeIn(error.message));
      if (id === 2) return result;
      if (id === 1) send({ id: 2, method, params });
    }
    await closed;
    throw new Refusal(causeIn(errors));
  } finally {
    child.stdin.end();
    child.kill();
  }
}
