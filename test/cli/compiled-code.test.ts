import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { programCacheFolder } from '../../src/store/user-folders.js';
import { createProject, historyName } from '../support/project.js';
import { sampleHistory } from '../support/sample.js';

test('the compiled code is kept between runs, and a damaged or unwritable copy changes nothing', () => {
  const project = createProject({ files: { [historyName]: sampleHistory } });
  const run = (env = {}) => {
    const { status, stdout, stderr } = project.rrr(['context'], { env });
    return { status, stdout, stderr };
  };
  const first = run();
  expect(first).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('金额一律用整数分'),
    stderr: '',
  });
  const path = join(programCacheFolder(), readdirSync(programCacheFolder())[0]!);
  const { ctimeMs } = statSync(path);
  expect(run()).toEqual(first);
  expect(statSync(path).ctimeMs).toBe(ctimeMs);

  const whole = readFileSync(path);
  for (const damaged of [
    Buffer.from(whole).fill(7, 200, whole.length - 4000),
    whole.subarray(0, 5000),
    '',
  ]) {
    writeFileSync(path, damaged);
    expect(run()).toEqual(first);
  }
  expect(run({ XDG_CACHE_HOME: project.path() })).toEqual(first);
});
