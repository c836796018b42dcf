import { Refusal } from '../../errors.js';
import { hideAlso } from '../../store/hide-from-git.js';
import { ignoreRules, isNegated } from '../../store/repository.js';
import type { Setup } from './setup.js';

/** Adds what is private to the list that `init` made. */
export async function hideMoreFromGit(setup: Setup): Promise<void> {
  const { repository, hidden, changes } = setup;
  if (!repository || hidden.size === 0) return;
  await assertCanBeHidden(setup);
  hideAlso(changes, repository, [...hidden]);
}

export async function assertCanBeHidden({ project, hidden, changes }: Setup): Promise<void> {
  const created = new Set(changes.list().flatMap(({ name, before }) => (before ? [] : name)));
  for (const [name, rule] of await ignoreRules(
    project.root,
    [...hidden].filter((name) => created.has(name)),
  )) {
    if (isNegated(rule)) {
      throw new Refusal(
        `The rule ${rule} makes git see ${name}, so it cannot be private. Remove the rule, or leave out --local.`,
      );
    }
  }
}
