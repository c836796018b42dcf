import { expect, test } from 'vitest';
import { seededRandom } from '../../bench/speed/random.js';
import { historyName } from '../support/project.js';
import { about, addWorktree, checkoutAt, cloneWith, kinds } from './support.js';

const seeds = [1, 2, 3, 4];
const steps = 40;

test.each(kinds.flatMap((kind) => seeds.map((seed) => [kind, seed] as const)))(
  'whatever git does to a %s history, restore leaves each record somewhere, once (seed %i)',
  async (kind, seed) => {
    const project = cloneWith(kind);
    project.git('clone', '--quiet', '.', '../teammate');
    const [main, teammate] = ['shop', 'teammate'].map((name) => checkoutAt(project, name));
    const { pick } = seededRandom(seed);
    let worktrees: (typeof main)[] = [];
    const standing = new Set<string>();
    const removed = new Set<string>();
    let count = 0;

    /** Git refuses many of these, or stops at a conflict, as it would for a user. */
    const tryGit = (place: typeof main, ...args: string[]) => {
      try {
        return place.git(...args);
      } catch {
        return '';
      }
    };
    const branches = () => main.git('branch', '--format=%(refname:short)').trim().split('\n');
    const archive = async (place: typeof main) => {
      const topic = `topic${count++}x`;
      const { id } = await place.history.record(about(topic));
      standing.add(topic);
      return { topic, id };
    };
    const takeBack = async (place: typeof main, how: 'undo' | 'forget') => {
      const { topic, id } = await archive(place);
      await (how === 'undo' ? place.history.undo(id) : place.history.forget([id]));
      standing.delete(topic);
      removed.add(topic);
    };
    const moves: ((place: typeof main) => unknown)[] = [
      ...Array(5).fill(archive),
      ...Array(2).fill((place) =>
        tryGit(place, 'commit', '--all', '--allow-empty', '--message=work'),
      ),
      (place) => takeBack(place, pick(['undo', 'forget'])),
      (place) => tryGit(place, 'switch', '--create', `branch${count++}`),
      (place) => tryGit(place, 'switch', pick(branches())),
      (place) => tryGit(place, 'checkout', '.'),
      (place) => tryGit(place, 'reset', '--hard', pick(['HEAD', 'HEAD~1'])),
      (place) => tryGit(place, 'clean', '-fdx'),
      (place) => tryGit(place, 'stash', '--all'),
      (place) => tryGit(place, 'rebase', pick(branches())) + tryGit(place, 'rebase', '--abort'),
      (place) => {
        teammate.git('commit', '--allow-empty', '--message=theirs');
        tryGit(place, 'pull', '--no-rebase', '--no-edit', teammate.root, 'main');
        tryGit(place, 'merge', '--abort');
      },
      () => worktrees.push(addWorktree(project, `worktree${count++}`)),
      () => {
        for (const { root } of worktrees.slice(0, 1))
          main.git('worktree', 'remove', '--force', root);
        worktrees = worktrees.slice(1);
      },
    ];
    for (let step = 0; step < steps; step++) await pick(moves)(pick([main, ...worktrees]));

    await main.history.restore();
    const copies = [
      ...[main, ...worktrees].map(({ read }) => read()),
      ...branches().map((branch) => tryGit(main, 'show', `${branch}:${historyName}`)),
    ];
    const mostCopies = (topic: string) =>
      Math.max(...copies.map((text) => text.split(`of ${topic}`).length >> 1));
    expect(standing.size).toBeGreaterThan(3);
    expect([...standing].filter((topic) => mostCopies(topic) !== 1)).toEqual([]);
    expect([...removed].filter((topic) => mostCopies(topic) > 0)).toEqual([]);
  },
);
