import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import released from '../setup/fixtures/set-up-by-0.1.0.json' with { type: 'json' };
import { historyName } from '../support/project.js';
import { longerHistory, sampleRecord } from '../support/sample.js';
import { createHostProject, hosts, mcp, shell, times } from './support/harness.js';

test.each(hosts)(
  '%s works in an upgraded project, beside the old lines of a teammate',
  async (host) => {
    const project = await createHostProject({
      init: [],
      files: { ...released, [historyName]: longerHistory },
    });
    expect(project.read('.codex/hooks.json')).not.toContain('"command"');
    project.write('.claude/settings.local.json', released['.claude/settings.json']);

    const run = await project.run(host, '之前支付回调验签是怎么做的', {
      script: [
        shell(`env echo x >> ${historyName}`),
        mcp('record', sampleRecord({ host: undefined })),
      ],
    });
    expect(
      ['订单服务，TypeScript', '对原始字节验签'].map((part) => times(run.turns[0], part)),
    ).toEqual([1, 1]);
    expect(run.toolResults).toEqual([
      expect.stringContaining('[rrr]'),
      expect.stringContaining('Added'),
    ]);
  },
);

test('a teammate who has only cloned gets the hooks in Claude Code, and none fails', async () => {
  const project = await createHostProject({ init: [], files: { [historyName]: longerHistory } });
  rmSync(project.path('.claude/settings.local.json'));
  const { turns } = await project.run('claude', '之前支付回调验签是怎么做的');
  expect(turns[0]).toContain('对原始字节验签');
});
