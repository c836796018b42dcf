import type { Case } from './case.js';
import type { Sample } from './time-process.js';
import type { Workspace } from './workspace.js';

/** `wall` and `cpu` are ratios to `node -e 0`. */
export interface Measured {
  wall: number;
  cpu?: number;
  milliseconds: number;
  peakMegabytes?: number;
}

/** A slow case stops early, once it has run three times and taken this many milliseconds. */
const patience = 6_000;

/** Runs a case in turn with `node -e 0`, so that both meet the same machine. */
export async function measure(
  subject: Case,
  workspace: Workspace,
  runs: number,
): Promise<Measured> {
  const trial = async (): Promise<Sample> => {
    const sample = await subject.trial(workspace);
    if (!subject.expect.test(sample.output))
      throw new Error(`${subject.name} printed: ${sample.output.slice(0, 500)}`);
    return sample;
  };
  await subject.prepare?.(workspace);
  // The first run fills the caches.
  await trial();

  const samples: Sample[] = [];
  const starts: Sample[] = [];
  const deadline = Date.now() + patience;
  while (samples.length < runs && (samples.length < 3 || Date.now() < deadline)) {
    starts.push(workspace.run('node -e 0'));
    samples.push(await trial());
  }
  workspace.weigh = true;
  const { peakMegabytes, cpu } = await trial();
  workspace.weigh = false;

  const ratio = (clock: 'wall' | 'cpu'): number =>
    middleMean(samples, clock) / middleMean(starts, clock);
  return {
    wall: ratio('wall'),
    cpu: cpu === undefined ? cpu : ratio('cpu'),
    milliseconds: middleMean(samples, 'wall'),
    peakMegabytes,
  };
}

/** The mean of the middle half. A median would show only the whole milliseconds that bash reports. */
function middleMean(samples: Sample[], clock: 'wall' | 'cpu'): number {
  const sorted = samples.map((sample) => sample[clock] ?? NaN).sort((a, b) => a - b);
  const quarter = Math.floor((sorted.length + 1) / 4);
  const middle = sorted.slice(quarter, sorted.length - quarter);
  return middle.reduce((sum, time) => sum + time, 0) / middle.length;
}
