import { invocationsOf } from '../../shell/invocations.js';
import type { HookEvent } from './hook-event.js';
import { toolUseOf } from './tool-files.js';

/** This program under any of its names, also with a version, as `npx` takes it. */
const ownProgram =
  /(?:^|[/\\:])rrr(?:-context-history)?(?:\.cjs|\.git|\.cmd|\.exe)?(?:[@#][\w.^~-]+)?$/;

/** The arguments of each call of this program in a shell line, without `-C DIR`. A call that only looks is left out. */
export function ownCommandsIn(event: HookEvent): string[][] {
  return toolUseOf(event)
    .commands.flatMap(invocationsOf)
    .flatMap(([program = '', ...words]) => {
      const onlyLooks = words.some(
        (word, at) =>
          /^(?:-h|--help|--dry-run)$/.test(word) &&
          !words.slice(0, at).includes('--') &&
          !/^(?:-C|--(?:since|limit|host|remote))$/.test(words[at - 1] ?? ''),
      );
      if (!ownProgram.test(program) || onlyLooks) return [];
      return [words.filter((word, at) => word !== '-C' && words[at - 1] !== '-C')];
    });
}
