import { homedir } from 'node:os';
import { dirname } from 'node:path';
import { realPath } from '../store/real-path.js';

const pathEnd = String.raw`[^\s"'\x60，。；、）)]`;

/** Returns a function that makes paths inside the project relative, and turns the home folder into `~`. */
export function portablePaths(root: string): (text: string) => string {
  const inProject = folderPattern([
    root,
    root.replace(/^\/private(?=\/(?:tmp|var)\/)/, ''),
    ...shellSpelling(root),
  ]);
  const inHome = folderPattern([homedir(), realPath(homedir())]);
  return (text) =>
    text
      .replace(inProject, (_path, rest?: string) => rest?.slice(1).replaceAll('\\', '/') || '.')
      .replace(inHome, (_path, rest?: string) => `~${rest ?? ''}`);
}

/** The root as the shell knows it, if it was entered through a link. */
function shellSpelling(root: string): string[] {
  for (let folder = process.env.PWD ?? '.'; folder !== dirname(folder); folder = dirname(folder)) {
    if (realPath(folder) === root) return [folder];
  }
  return [];
}

function folderPattern(folders: string[]): RegExp {
  const spellings = folders
    .filter((folder) => folder !== dirname(folder))
    .map((folder) =>
      folder
        .split(/[/\\]/)
        .map((part) => RegExp.escape(part))
        .join(String.raw`[/\\]`),
    );
  const start = String.raw`(?:file://|(?<![\w./\\~-]))`;
  const flags = process.platform === 'win32' ? 'gi' : 'g';
  return new RegExp(
    String.raw`${start}(?:${spellings.join('|') || '(?!)'})(?:([/\\]${pathEnd}*)|(?![\w-]|\.\w))`,
    flags,
  );
}
