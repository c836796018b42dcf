import { describe, expect, test } from 'vitest';
import { historyName } from '../support/project.js';
import { sampleHistory } from '../support/sample.js';
import {
  create,
  createHostProject,
  edit,
  hosts,
  read,
  say,
  shell,
  subagent,
} from './support/harness.js';

describe.each(hosts)('%s', (host) => {
  test('is denied a direct edit of the history, and may read it and edit other files', async () => {
    const project = await createHostProject({ files: { [historyName]: sampleHistory } });
    const before = project.read();
    const { toolResults, answer } = await project.run(host, 'Change the notes.', {
      script: [
        read(historyName),
        edit(historyName, '### 项目速览', '### 改过了'),
        shell(`echo 改过了 >> ${historyName}`),
        create('notes.md', 'first\n'),
        edit('notes.md', 'first', 'second'),
        say('The answer.'),
      ],
    });
    expect(toolResults[0]).toContain('项目速览');
    for (const denial of toolResults.slice(1, 3)) expect(denial).toMatch(/\[rrr\].*`record`/);
    expect(project.read()).toBe(before);
    expect(project.read('notes.md')).toBe('second\n');
    expect(answer).toBe('The answer.');
  });

  test('denies it to a subagent too', async () => {
    const project = await createHostProject({ files: { [historyName]: sampleHistory } });
    const before = project.read();
    const run = await project.run(host, 'Delegate this.', {
      script: [subagent([shell(`echo 改过了 >> ${historyName}`)]), say('The answer.')],
    });
    expect(run.subagent.toolResults).toEqual([expect.stringMatching(/\[rrr\].*`record`/)]);
    expect(project.read()).toBe(before);
    expect(run.answer).toBe('The answer.');
  });
});
