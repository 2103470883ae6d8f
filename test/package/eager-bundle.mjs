import { basename } from 'node:path';
import { buildSync } from 'esbuild';

/** What a game's bundler makes of some imports, less its lazy chunks: the minified code, and the files that it came from. */
export function eagerBundle(contents, resolveDir) {
  const { metafile, outputFiles } = buildSync({
    stdin: { contents, resolveDir },
    external: ['pixi.js'],
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    outdir: 'out',
    write: false,
    metafile: true,
  });
  const eager = new Set(['out/stdin.js']);
  for (const chunk of eager) {
    for (const { kind, path, external } of metafile.outputs[chunk].imports) {
      if (kind === 'import-statement' && !external) eager.add(path);
    }
  }
  const inputs = [...eager].flatMap((chunk) => Object.entries(metafile.outputs[chunk].inputs));
  return {
    files: inputs.filter(([, input]) => input.bytesInOutput > 0).map(([file]) => file),
    code: outputFiles
      .filter(({ path }) => eager.has(`out/${basename(path)}`))
      .map(({ text }) => text)
      .join(''),
  };
}
