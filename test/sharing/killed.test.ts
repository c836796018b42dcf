import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createProject, historyName, type TestProject } from '../support/project.js';
import { sampleHistory } from '../support/sample.js';
import { record, withRecords } from './histories.js';

/** Kills the process just before its Nth change to the disk. If that is a write, half of it is done first. */
const killer = `
const fs = require('fs');
let left = Number(process.env.KILL_AT);
for (const name of ['writeFileSync', 'renameSync', 'rmSync']) {
  const real = fs[name];
  fs[name] = (target, data, ...rest) => {
    if (--left > 0) return real(target, data, ...rest);
    if (name === 'writeFileSync') real(target, data.slice(0, data.length / 2), ...rest);
    process.kill(process.pid, 'SIGKILL');
  };
}`;

const [a, b] = [record('2026-04-02 09:00｜Codex｜a'), record('2026-04-01 09:00｜Codex｜b')];
const stateOf = (project: TestProject, names: string[]) =>
  names.map((name) => (existsSync(project.path(name)) ? project.read(name) : undefined));

test.each<[string[], Record<string, string>]>([
  [
    ['migrate'],
    {
      [historyName]: '## 2025-01-01 立项\n',
      '.claude/对话历史.md': '- 2025-01-02 选型\n',
      '.Codex/项目上下文.md': '电商\n',
    },
  ],
  [
    ['merge', 'base', 'ours', 'theirs'],
    {
      ours: withRecords(sampleHistory, a),
      base: sampleHistory,
      theirs: withRecords(sampleHistory, b),
    },
  ],
  [
    ['resolve'],
    { [historyName]: withRecords(sampleHistory, `<<<<<<< HEAD\n${a}=======\n${b}>>>>>>> dev\n`) },
  ],
])(
  '%j, killed at each step, leaves every file old or new, and a second run finishes',
  { timeout: 120_000 },
  (args, files) => {
    const project = createProject({ git: false, files: { ...files, 'killer.cjs': killer } });
    const names = Object.keys(files);
    const old = stateOf(project, names);
    expect(project.rrr(args).status).toBe(0);
    const done = stateOf(project, names);
    expect(done[0]).not.toBe(old[0]);

    let step = 1;
    for (; ; step++) {
      for (const [name, text] of Object.entries(files)) project.write(name, text);
      const env = { KILL_AT: String(step), NODE_OPTIONS: '--require ./killer.cjs' };
      if (project.rrr(args, { env }).status === 0) break;
      const state = stateOf(project, names);
      for (const [index, text] of state.entries())
        expect([old[index], done[index]]).toContain(text);
      // No source is given up before the first file holds its text.
      if (state[0] === old[0]) expect(state).toEqual(old);
      expect(project.rrr(args).status).toBe(0);
      expect(stateOf(project, names)).toEqual(done);
    }
    expect(step).toBeGreaterThan(2);
  },
);
