// Writes the sample art to stories/assets: `node stories/art/build.mjs`.
import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { drawAssets } from './assets.mjs';
import { makeSounds } from './sounds.mjs';

const folder = new URL('../assets/', import.meta.url);
const { pictures, sheets } = drawAssets();

for (const [name, picture] of Object.entries(pictures)) {
  const png = new PNG({ width: picture.width, height: picture.height });
  png.data = picture.toRgba();
  writeFileSync(new URL(name, folder), PNG.sync.write(png));
}
for (const [name, data] of Object.entries(sheets)) {
  writeFileSync(new URL(name, folder), `${JSON.stringify(data, null, 2)}\n`);
}
for (const [name, file] of Object.entries(makeSounds())) writeFileSync(new URL(name, folder), file);
