const pathRun = /[\w@~.[\]\\/-]{3,}/g;
const extension = /\.[a-z][a-z\d]{0,9}$/i;

/** The paths that a record may mean: its locations, which can hold spaces and Chinese, and those in its text. */
export function pathsIn(text: string, locations: string[]): string[] {
  const runs = (text.match(pathRun) ?? []).filter((run) => run.length <= 260 && /[./\\]/.test(run));
  return [...locations.filter((location) => location.length <= 260), ...runs]
    .map(plainPath)
    .filter((path) => path.includes('/') || hasExtension(path) || locations.includes(path));
}

/** A path with forward slashes, and without a leading `./` or the line, anchor or remark that follows it. */
export function plainPath(location: string): string {
  return location
    .replaceAll('\\', '/')
    .replace(/(?<=\.\w{1,10})(?:[:#（]| [^/]*$|\().*$/, '')
    .replace(/^\.\/|[./]+$/g, '');
}

/** `a/b/c`, `b/c` and `c`. */
export function pathTails(path: string): string[] {
  const tails = [path];
  for (let slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1))
    tails.push(path.slice(slash + 1));
  return tails;
}

export function hasExtension(path: string): boolean {
  return extension.test(path);
}
