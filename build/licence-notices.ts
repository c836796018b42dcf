import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The project's licence, then that of every package with a file in the bundle. */
export function licenceNotices(bundledFiles: string[]): string {
  const packages = new Set(
    bundledFiles.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []),
  );
  return ['.', ...[...packages].sort()].map(notice).join(`\n${'-'.repeat(80)}\n\n`);
}

function notice(folder: string): string {
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Record<
    string,
    string
  >;
  const texts = readdirSync(folder)
    .filter((name) => /^(licen[cs]e|notice|third.party.licen[cs]es)(\.|$)/i.test(name))
    .map((name) => readFileSync(join(folder, name), 'utf8').trim());
  return (
    [[manifest.name, manifest.version, manifest.license].join(' '), ...texts].join('\n\n') + '\n'
  );
}
