export type { GridSheetData } from '../formats/grid-sheet.js';
export { readGdxAtlas } from '../stage/model/gdx-atlas.js';
export { readSparrowSheet } from '../stage/model/sparrow.js';
