/** Aseprite JSON for frames named as in `'a 0,a 1'`, and tags as in `'run 0 1'`. */
export function taggedSheet(names, tags, meta = {}) {
  const frames = names.split(',').map((filename, index) => ({
    filename,
    frame: { x: index * 4, y: 0, w: 4, h: 4 },
    duration: 100,
  }));
  const frameTags = tags.split(',').map((tag) => {
    const [, name, from, to] = /^(.*) (\d+) (\d+)$/.exec(tag);
    return { name, from: Number(from), to: Number(to) };
  });
  return { frames, meta: { image: 'row.png', frameTags, ...meta } };
}

export const GRID = {
  format: 'gizmokit/grid-sheet',
  version: 1,
  image: 'hero.png',
  size: { x: 70, y: 36 },
  frame: { x: 16, y: 16 },
  margin: 1,
  spacing: 1,
  clips: { walk: { frames: [4, 5, 6], fps: 8 } },
};

export const SPARROW = `<?xml version="1.0" encoding="UTF-8"?>
<TextureAtlas imagePath="hero.png">
  <!-- Three frames -->
  <SubTexture name="run0000" x="1" y="2" width="4" height="6" frameX="-2" frameY="-1" frameWidth="8" frameHeight="9" pivotX="3" pivotY="7.5"/>
  <SubTexture name="run0001" x="6" y="2" width="6" height="4" rotated="true"/>
  <SubTexture name="cat &amp; dog" x="0" y="9" width="2" height="2"/>
</TextureAtlas>`;

export const OLD_ATLAS = `
one.png
size: 32,32
format: RGBA8888
filter: Nearest,Nearest
repeat: none
run
  rotate: true
  xy: 2, 3
  size: 4, 6
  orig: 8, 10
  offset: 1, 3
  index: 2
panel
  rotate: false
  xy: 10, 0
  size: 9, 9
  split: 1, 2, 3, 4
  orig: 9, 9
  offset: 0, 0
  index: -1

two.png
format: RGBA8888
run
  rotate: false
  xy: 0, 0
  size: 4, 6
  orig: 4, 6
  offset: 0, 0
  index: 1
`;

export const NEW_ATLAS = `one.png
size:32,32
run
index:2
bounds:2,3,4,6
offsets:1,3,8,10
rotate:90
panel
bounds:10,0,9,9
split:1,2,3,4

two.png
run
bounds:0,0,4,6
index:1
`;
