import { serverName } from '../layout.js';
import { placedHandlers } from '../settings/edit-hooks.js';
import { removeJsonItems, addJsonItems } from '../settings/edit-json.js';
import { readJsonItems } from '../settings/json-tree.js';

/** The tools that each version began to allow. `maintain`, `undo` and `forget` can delete, so they always ask. */
const allowedSince = [
  ['context', 'search', 'show', 'record', 'knowledge', 'audit', 'iterate'],
  ['log', 'handoff'],
].map((tools) => tools.map((tool) => `mcp__${serverName}__${tool}`));
export const allowPath = ['permissions', 'allow'];

/** Allows the server's tools, but none that the user has withdrawn in this file or in one of `others`. */
export function withPermissions(text: string, others: string[] = []): string {
  const withdrawn = new Set([text, ...others].flatMap(withdrawnIn));
  return addJsonItems(
    text,
    allowPath,
    allowedSince.flat().filter((rule) => !withdrawn.has(rule)),
  );
}

export function withoutPermissions(text: string): string {
  return removeJsonItems(text, allowPath, (rule) => allowedSince.flat().includes(rule as string));
}

/** A rule is withdrawn if the user asks or denies it, or if it was once put in this file and is now missing. */
function withdrawnIn(text: string): string[] {
  const allowed = readJsonItems(text, allowPath);
  const restricted = ['ask', 'deny'].flatMap((list) => readJsonItems(text, ['permissions', list]));
  // The hooks of this version name their scope, and are written together with its permissions.
  const hooks = placedHandlers(text)
    .filter(({ job }) => job === 'main')
    .map(({ entry }) => JSON.stringify(entry));
  const byHooks = [hooks.length > 0, hooks.some((hook) => hook.includes('scope'))].lastIndexOf(
    true,
  );
  const latest = Math.max(
    allowedSince.findLastIndex((rules) => rules.some((rule) => allowed.includes(rule))),
    byHooks,
  );
  const offered = allowedSince.slice(0, latest + 1).flat();
  return allowedSince
    .flat()
    .filter(
      (rule) => restricted.includes(rule) || (offered.includes(rule) && !allowed.includes(rule)),
    );
}
