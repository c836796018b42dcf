import { describe, expect, test } from 'vitest';
import { saveConversation } from '../conversations/transcripts.js';
import { createHostProject, fail, hosts, say, shell } from './support/harness.js';

const answer = (topic: string) =>
  say(
    JSON.stringify({
      records: [
        { topic, keywords: [topic], problem: `Why ${topic}`, conclusion: `Settled ${topic}` },
      ],
    }),
  );

describe.each(hosts)('backfill through %s', (host) => {
  async function withConversations() {
    const project = await createHostProject({ init: false });
    project.rrr(['install']);
    for (const [index, subject] of ['pelican', 'walrus', 'otter'].entries()) {
      const at = Date.parse(`2026-03-0${index + 1}T10:00:00+08:00`);
      saveConversation(host, { ...project, at }, [
        { user: `Feed the ${subject}，密码：hunter2x9` },
        { edit: 'a.ts' },
      ]);
    }
    const headings = async () =>
      (await project.history.log()).records.map(({ heading }) => heading.replace(/｜.*｜/, ' '));
    return { ...project, headings };
  }
  const subjectsOf = ({ turns }) => turns.map((turn) => /Feed the (\w+)/.exec(turn)[1]);

  test('dates its records, survives a malformed answer, sends nothing twice, and is undone at once', async () => {
    const project = await withConversations();
    const first = await project.rrrWithHost(host, ['backfill'], {
      script: [answer('pelican'), say('Sorry, {no'), answer('otter')],
    });
    expect([first.code, subjectsOf(first)], first.stdout + first.stderr).toEqual([
      1,
      ['pelican', 'walrus', 'otter'],
    ]);
    expect(first.turns.join()).not.toContain('hunter2x9');
    expect(await project.headings()).toEqual([
      '2026-03-03 10:00 otter',
      '2026-03-01 10:00 pelican',
    ]);

    const second = await project.rrrWithHost(host, ['backfill'], { script: [answer('walrus')] });
    expect([second.code, subjectsOf(second)]).toEqual([0, ['walrus']]);
    expect((await project.history.conversations({ all: true })).total).toBe(3);
    await project.history.undo();
    await project.history.undo();
    expect([await project.headings(), (await project.history.conversations()).total]).toEqual([
      [],
      3,
    ]);
  });

  test('goes on after a kill and stops at a usage limit', async () => {
    const project = await withConversations();
    const killed = await project.rrrWithHost(host, ['backfill'], {
      script: [answer('pelican')],
      killAtTurn: 2,
    });
    expect(killed.code).not.toBe(0);
    const resumed = await project.rrrWithHost(host, ['backfill'], {
      script: [fail('You have hit your usage limit')],
    });
    expect([[...new Set(subjectsOf(resumed))], resumed.stdout]).toEqual([
      ['walrus'],
      expect.stringContaining('a usage limit was reached'),
    ]);
    expect(await project.headings()).toEqual(['2026-03-01 10:00 pelican']);
  });

  test('gives the model no tool that works', async () => {
    const project = await withConversations();
    const run = await project.rrrWithHost(host, ['backfill', '--limit', '1'], {
      script: [shell('echo reach$((1+1))')],
    });
    expect(run.turns.length).toBeGreaterThan(0);
    expect(run.seen).not.toContain('reach2');
  });
});
