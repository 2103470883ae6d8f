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
  /** The chunks with these names, and all that they import at once. */
  const closureOf = (...names) => {
    const chunks = new Set(Object.keys(metafile.outputs).filter((path) => names.some((name) => path.includes(name))));
    for (const chunk of chunks) {
      for (const { kind, path, external } of metafile.outputs[chunk].imports) {
        if (kind === 'import-statement' && !external) chunks.add(path);
      }
    }
    return chunks;
  };
  const codeOf = (isWanted) =>
    outputFiles
      .filter(({ path }) => isWanted(`out/${basename(path)}`))
      .map(({ text }) => text)
      .join('');
  const eager = closureOf('out/stdin.js');
  const inputs = [...eager].flatMap((chunk) => Object.entries(metafile.outputs[chunk].inputs));
  return {
    files: inputs.filter(([, input]) => input.bytesInOutput > 0).map(([file]) => file),
    code: codeOf((chunk) => eager.has(chunk)),
    /** What the lazy chunks with these names add. */
    laterCode: (...names) => codeOf((chunk) => closureOf(...names).has(chunk) && !eager.has(chunk)),
  };
}
