import { programFile, quotedPath, withSlashes, type Scope, userProgramFile } from './layout.js';

export interface HookedHost {
  key: string;
  launchFolderVariable?: string;
}

/** How every setting that starts the user's copy of the program ends its path. */
const userProgramMark = 'rrr-context-history/program/rrr.cjs';

/** A hook's command line. If the program is missing or damaged, it prints nothing and exits 0. */
export function hookCommand(
  { key, launchFolderVariable }: HookedHost,
  scope: Scope,
  flag = '',
): string {
  const words = `hook --host ${key} --scope ${scope} ${flag}`.trimEnd();
  if (scope === 'user')
    return `node -e "try{require(process.argv[1])}catch{}" ${quotedPath(userProgramFile())} ${words}`;
  const start = launchFolderVariable ? `process.env.${launchFolderVariable}??'.'` : "'.'";
  return `node -e "${finder(start)}if(found)try{require(found)}catch{}" rrr ${words}`;
}

export function serverCommand(scope: Scope): { command: string; args: string[] } {
  if (scope === 'user') return { command: 'node', args: [withSlashes(userProgramFile()), 'mcp'] };
  const script = `${finder("'.'")}if(found)require(found);else throw Error('The program is not in this project. Run rrr init.')`;
  return { command: 'node', args: ['-e', script, 'rrr', 'mcp'] };
}

/** Whether a command, or its arguments, start this program, in this version's words or another's. */
export function isLauncher(command: unknown): boolean {
  return [command]
    .flat()
    .some(
      (word) =>
        typeof word === 'string' &&
        (word.includes(`'${programFile}'`) || word.includes(userProgramMark)),
    );
}

/**
 * Walks up from `start` to the git root, short of the home folder and all above it, and sets `found` to the outermost copy of
 * the program: a nearer one could have been planted from inside a sandbox. The word `rrr` after it takes the place
 * of the script's name in `process.argv`.
 *
 * Codex trusts a hook by its text, so any change here has every user review the hooks again. It avoids the
 * characters that sh, cmd or PowerShell act on inside double quotes.
 */
function finder(start: string): string {
  return [
    "const f=require('fs'),p=require('path');",
    'function real(x){try{return f.realpathSync.native(x)}catch{return x}}',
    `let home=p.join(real(require('os').homedir()),'/'),d=real(${start}),found;`,
    "for(;home.indexOf(p.join(d,'/'));d=p.dirname(d)){",
    `const c=p.resolve(d,'${programFile}');`,
    'if(f.existsSync(c))found=c;',
    // An empty `.git` folder is no git root: see `isRepository`.
    "const g=p.join(d,'.git');",
    "if(f.existsSync(p.join(g,'HEAD')))break;",
    'if(f.existsSync(g))if(f.statSync(g).isFile())break;',
    'if(d==p.dirname(d))break}',
  ].join('');
}
