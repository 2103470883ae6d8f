// The things in the preview's village, as grids of palette letters. A dot is clear.

export type Palette = Readonly<Record<string, string>>;

export const PALETTE: Palette = {
  k: '#2b2a3d',
  w: '#f4e7c8',
  v: '#d6c29e',
  t: '#8a5a3c',
  u: '#613f30',
  g: '#ffd977',
  s: '#b9bfcb',
  z: '#868da1',
  b: '#5bb4e0',
  f: '#e2f6ff',
};

/** Light, middle and dark, for the letters 1, 2 and 3. */
const shades = (light: string, middle: string, dark: string): Palette => ({ 1: light, 2: middle, 3: dark });

export const ROOFS = [
  shades('#f08a68', '#d65c4c', '#a63f42'),
  shades('#7ea6e6', '#567cc4', '#3f5a9c'),
  shades('#f2c66d', '#d9a04a', '#a8733a'),
];

export const LEAVES = shades('#7cc35a', '#489a4c', '#2d7046');
export const AUTUMN_LEAVES = shades('#f5c45e', '#e0923f', '#b05f38');
export const NEEDLES = shades('#4aa06a', '#2e7a58', '#215847');

export const HOUSE = `
.................zss....
..111111111111111zss11..
.1222222222222222zzz221.
.2222322223222232222322.
.3333333333333333333333.
122222222222222222222221
223222232222322223222232
333333333333333333333333
122222222222222222222221
222232222322223222232222
333333333333333333333333
.uvvvvvvvvvvvvvvvvvvvvu.
.twwwwwwwwwwwwwwwwwwwwt.
.twuuuuwwwuuuuwwwuuuuwt.
.twugguwwutttuuwwugguwt.
.twubguwwutttuuwwubguwt.
.twuuuuwwutttuuwwuuuuwt.
.twvvvvwwuttguuwwvvvvwt.
.twwwwwwwutttuuwwwwwwwt.
.zszsszszutttuuzszsszsz.`;

export const OAK = `
.....1111.....
...11111122...
..1111121222..
.111211122222.
.111112222232.
11211222222223
12122222232223
22222232222333
22322222223333
.222223233333.
.332333333333.
..3333333333..
....33uu33....
......tu......
......tu......
.....ttuu.....`;

export const PINE = `
.....1.....
....112....
....122....
...11223...
..1122233..
...12233...
..1122233..
.112222333.
..2222333..
.112222233.
11222223333
.223233333.
...33u33...
.....u.....
....tuu....`;

export const BUSH = `
..112..
.11222.
1122223
2223233
.33333.`;

export const ROCK = `
..sss..
.ssssz.
sssszzz
zzzzzzz`;

export const FOUNTAIN = `
........ff........
.......fbbf.......
.....sfsbbsfs.....
...sssfzffzfsss...
..sszzbbsszbzzss..
.sszbbfbszbbbbzss.
.szbbbbbszbfbbbzs.
.sbbfbbfszfbbbbbs.
.ssbbbbbffbbbfbss.
.zssbbfbbbbbbbssz.
..zsssbbbbbbsssz..
...zzsssssssszz...
.....zzzzzzzz.....`;

export const BOAT = `
......u......
......uw.....
......uww....
....w.uwww...
...ww.uwwwv..
..www.uwwvvv.
......u......
ttttttttttttt
.utttttttttu.
f.uuuuuuuuu.f
.fffffffffff.`;
