import { EditorDocument } from '../../../components/editor/document/model/editor-document.js';
import { projectionOf } from '../../../components/game/transform/model/projections.js';
import { kindsWith } from '../../../components/editor/handles/kinds/index.js';
import { HandleTree } from '../../../components/editor/handles/model/handle-tree.js';

export function treeFor(store, { path = '', projection = 'screen', types = [] } = {}) {
  const options = { schema: store.schemas.root, path, world: projectionOf(projection), kinds: kindsWith(types) };
  return new HandleTree(options).update(store.value);
}

export const treeOf = (value, schema?, options?) => treeFor(new EditorDocument(value, { schema }), options);
