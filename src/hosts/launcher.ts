import { programFile } from './layout.js';

export interface HookedHost {
  key: string;
  launchFolderVariable?: string;
}

/** The command line of a hook handler. With no program to run, it prints nothing and exits 0. */
export function hookCommand({ key, launchFolderVariable }: HookedHost, rules: boolean): string {
  const start = launchFolderVariable ? `process.env.${launchFolderVariable}??'.'` : "'.'";
  return `node -e "${launcher(start)}" rrr hook --host ${key}${rules ? ' --rules' : ''}`;
}

export const serverCommand = {
  command: 'node',
  args: [
    '-e',
    `${launcher("'.'")};else throw Error('The program is not in this project. Run rrr init.')`,
    'rrr',
    'mcp',
  ],
};

/** Whether a command, or its arguments, start this program, in this version's words or another's. */
export function isLauncher(command: unknown): boolean {
  return [command]
    .flat()
    .some((word) => typeof word === 'string' && word.includes(`'${programFile}'`));
}

/**
 * Walks up from `start` to the git root, short of the home folder and all above it, and runs the outermost copy of
 * the program: a nearer one could have been planted from inside a sandbox. The word `rrr` after it takes the place
 * of the script's name in `process.argv`.
 *
 * Codex trusts a hook by its text, so any change here has every user review the hooks again. It avoids the
 * characters that sh, cmd or PowerShell act on inside double quotes.
 */
function launcher(start: string): string {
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
    'if(found)require(found)',
  ].join('');
}
