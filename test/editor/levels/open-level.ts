import { EditorDocument } from '../../../components/editor/document/model/editor-document.js';
import { applyWrites } from '../../../components/editor/handles/model/edits/writes.js';
import { moveBy } from '../../../components/editor/handles/model/edits/movement.js';
import { levelKinds } from '../../../components/editor/levels/level-kinds.js';
import { LdtkLevel } from '../../../components/editor/levels/model/ldtk/ldtk-level.js';
import { LevelFiles } from '../../../components/editor/levels/model/level-files.js';
import { followUpOf } from '../../../components/editor/levels/model/level.js';
import { levelKindOf } from '../../../components/editor/levels/model/recognise.js';
import { stampBounds } from '../../../components/editor/levels/model/scenery.js';
import { TiledLevel } from '../../../components/editor/levels/model/tiled/tiled-level.js';
import { readTiledXml } from '../../../components/editor/levels/model/tiled/xml.js';
import { treeFor } from '../handles/tree-of.js';

const EVERYWHERE = { left: -1e4, top: -1e4, right: 1e4, bottom: 1e4 };

/** A level in a document, with no browser. `files` has the data of other files, and the sizes of pictures. */
export async function openLevel(value, files = {}) {
  const store = EditorDocument.fromText(JSON.stringify(value, null, 1));
  const read = async (path) => {
    const file = { 'art.png': { width: 32, height: 32 }, ...files }[path];
    if (!file) throw new Error(`${path} is missing.`);
    return typeof file === 'string' ? readTiledXml(file) : file;
  };
  const loader = new LevelFiles({ data: read, picture: read }, () => {});
  const kind = levelKindOf(value);
  const level = kind === 'tiled' ? new TiledLevel(loader) : new LdtkLevel(loader, () => '../cave.ldtk');
  const root = () => store.value;
  await loader.settle(() => [level.issuesOf(root()), level.sceneryOf(root())]);
  const types = levelKinds(kind, level, root);
  const format = { ...level.schemaOf(root()), 'x-follow-up': followUpOf(level, store) };
  store.schemas.replace(undefined, { path: '', format, types, check: () => level.issuesOf(root()) });
  const tree = treeFor(store, { types });
  const handle = (path) => tree.update(root()).at(path);
  const rounded = ({ x, y }) => [x, y].map((each) => Math.round(each * 1e6) / 1e6 + 0);
  const scenery = () => level.sceneryOf(root());
  const stamps = (area = EVERYWHERE, scale = 1) => {
    const found = [];
    for (const layer of scenery().layers)
      layer.stampsIn(area, scale, (stamp) => found.push({ ...stamp, ...layer.look }));
    return found;
  };
  return {
    store,
    level,
    handle,
    scenery,
    stamps,
    labels: () => tree.update(root()).handles.map(({ label }) => label),
    at: (path) => rounded(handle(path).position),
    /** The left, top, right and bottom of a handle's figure. */
    box: (path) => [handle(path).bounds.min, handle(path).bounds.max].flatMap(rounded),
    drag: (path, x, y) => applyWrites(store, handle(path).move(moveBy({ x, y, z: 0 }, { x: 100, y: 100, z: 100 }))),
    /** The left, top, right and bottom of each stamp. */
    places: (...where) => stamps(...where).map((stamp) => Object.values(stampBounds(stamp)).map((each) => each + 0)),
    problems: () => scenery().problems.map(String),
  };
}

/** The lines of a document's text that its edits have changed, if it has as many as before. */
export function changedLines(store, original) {
  const before = JSON.stringify(original, null, 1).split('\n');
  return store
    .serialize()
    .split('\n')
    .filter((line, index) => line !== before[index])
    .map((line) => line.trim().replace(/,$/, ''));
}
