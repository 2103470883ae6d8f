import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, it } from 'node:test';
import { expect } from 'chai';
import postcss from 'postcss';
import { build } from 'vite';
import { buildThemes } from '../../scripts/themes.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'gizmokit-themes-'));
after(() => rmSync(scratch, { recursive: true }));

function folderWith(files) {
  const folder = mkdtempSync(join(scratch, 'case-'));
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
  return folder;
}

/** Builds the themes of a kit that has one editor, and these files. */
function themesWith(files) {
  const source = folderWith({
    'editor/graph/graph.ts': '/**\n * @element gz-graph\n */',
    'editor/graph/graph.themes.css': '@custom-selector :--panels gz-graph;',
    ...files,
  });
  cpSync('components/themes', join(source, 'themes'), { recursive: true });
  return buildThemes(source);
}

it("an element's own folder adds its tokens and rules to a theme", () => {
  const { pixel, light, fantasy, all } = themesWith({
    'game/hud/meter.themes.css':
      '@theme pixel { :root { --gz-color-meter: red } gz-meter::part(fill) { border-radius: 0 } }',
  });
  for (const css of [pixel, all])
    expect(css)
      .to.include('--gz-color-meter: red')
      .and.match(/gz-meter.*::part\(fill\)/);
  expect(light).to.include(':is(gz-graph) {').and.not.include('meter');
  expect(fantasy).to.include(':is(gz-graph)::part(base)::after');
});

it('a mistake in a source names its file and line', () => {
  const building = (css) => () => themesWith({ 'game/meter.themes.css': css });
  expect(building('\n@theme pixle {}')).to.throw(/meter\.themes\.css:2.*@theme pixel/);
  expect(building('gz-meter::part(fill) {}')).to.throw(/meter\.themes\.css:1.*Put this inside/);
  expect(building('@theme pixel { :--bars::part(fill) {} }')).to.throw(/meter\.themes\.css:1.*joined :--bars/);
});

for (const [name, css] of Object.entries(buildThemes())) {
  it(`Vite's minifier puts no part of ${name}.css inside :is()`, async () => {
    const root = folderWith({ 'theme.css': css });
    const { output } = await build({
      root,
      configFile: false,
      logLevel: 'silent',
      build: { write: false, rollupOptions: { input: join(root, 'theme.css') } },
    });
    const selectors = [];
    postcss.parse(output.find(({ fileName }) => fileName.endsWith('.css')).source).walkRules((rule) => {
      selectors.push(...rule.selectors);
    });
    const depthAt = (text) => text.split('(').length - text.split(')').length;
    const parts = selectors.filter((selector) => selector.includes('::part'));
    expect(parts).to.have.length.above(10);
    expect(parts.filter((selector) => depthAt(selector.split('::part')[0]) > 0)).to.eql([]);
  });
}
