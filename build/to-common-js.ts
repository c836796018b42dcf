import { transform } from 'esbuild';

const pieceImport = /^import (?:\{([^}]*)\} from )?("\.\/[^"]+");$/gm;
const lazyPieceImport = /\bimport\(("\.\/[^"]+")\)/g;
const builtInImport = /^import \{([^}]*)\} from ("[^".]+");$/gm;
const defaultImport = /^import \{ default as (\S+) \} from ("[^".]+");$/gm;
const exportList = /^export \{([^}]*)\};\s*$/m;

/**
 * Turns one of esbuild's ES module pieces into minified CommonJS. esbuild's own conversion would put a getter behind
 * every name that crosses pieces, at a cost on each use. Pieces form no cycles, so plain copies do.
 */
export async function toCommonJs(piece: string): Promise<string> {
  const required = (_: string, names = '', path: string): string =>
    `const {${names.replaceAll(' as ', ': ')}} = require(${path});`;
  const linked = piece
    .replace(/^#!.*/, '')
    .replace(pieceImport, required)
    .replace(defaultImport, 'const $1 = require($2);')
    .replace(builtInImport, required)
    .replace(lazyPieceImport, '(async () => require($1))()')
    .replace(
      exportList,
      (_, names: string) => `module.exports = {${names.replace(/(\S+) as ([^\s,]+)/g, '$2: $1')}};`,
    );
  const { code } = await transform(linked, {
    format: 'cjs',
    target: 'node20',
    supported: { 'dynamic-import': false },
    banner: '"use strict";',
    minify: true,
    logLevel: 'error',
  });
  return code;
}
