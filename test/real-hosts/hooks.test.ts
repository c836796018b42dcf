import { describe, expect, test } from 'vitest';
import { historyName } from '../support/project.js';
import { longerHistory, sampleRecord } from '../support/sample.js';
import {
  create,
  createHostProject,
  hosts,
  mcp,
  read,
  say,
  shell,
  subagent,
  times,
} from './support/harness.js';

const files = {
  [historyName]: longerHistory,
  'src/notify.ts': 'export {};\n',
  'test.sh': 'echo ok\n',
};

describe.each(hosts)('%s', (host) => {
  test("is given a file's history once, and reminded to archive only between a tested edit and the archive", async () => {
    const project = await createHostProject({ files });
    const archive = mcp(
      'record',
      sampleRecord({ host: undefined, auto: true, verified: '测试通过' }),
    );
    const run = await project.run(host, 'Do the task.', {
      script: [
        read('src/notify.ts'),
        read('src/notify.ts'),
        create('src/cache.ts', 'export {};\n'),
        shell('sh test.sh'),
        archive,
        shell('sh test.sh'),
        say('The answer.'),
      ],
    });
    expect(run.turns.map((turn) => times(turn, 'About src/notify.ts'))).toEqual([
      0, 1, 1, 1, 1, 1, 1,
    ]);
    expect(run.turns.map((turn) => times(turn, '(mode: auto-archive)'))).toEqual([
      0, 0, 0, 0, 1, 1, 1,
    ]);
    expect(project.read()).toContain('缓存击穿');
    expect(run.answer).toBe('The answer.');
  });

  test('hands a subagent the knowledge, and its reminder to the parent', async () => {
    const project = await createHostProject({ files });
    const run = await project.run(host, 'Delegate this.', {
      script: [
        subagent([create('src/cache.ts', 'export {};\n'), shell('sh test.sh')]),
        shell('sh test.sh'),
      ],
    });
    expect(times(run.subagent.seen, '金额一律用整数分')).toBe(1);
    expect(run.subagent.seen).not.toMatch(/给去重键加过期时间|mode: auto-archive/);
    expect(run.seen).toContain('mode: auto-archive');
  });

  test('holds the briefing once after a resume, with what was archived since', async () => {
    const project = await createHostProject({ files });
    await project.run(host, 'Hello.');
    await project.history.record(sampleRecord());
    const { seen } = await project.run(host, 'Hello again.', {
      args: host === 'claude' ? ['--continue'] : ['resume', '--last'],
    });
    expect(
      ['Hello.', '给去重键加过期时间', '同一个键只让一个请求回源'].map((part) => times(seen, part)),
    ).toEqual([1, 1, 1]);
  });
});
