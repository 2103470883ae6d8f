import { EditorDocument } from '../../components/document/model/editor-document.js';
import { projectionOf } from '../../components/foundation/model/projections.js';
import { kindsWith } from '../../components/handles/kinds/index.js';
import { HandleTree } from '../../components/handles/model/handle-tree.js';

export function treeFor(store, { path = '', projection = 'screen', types = [] } = {}) {
  const options = { schema: store.schemas.root, path, world: projectionOf(projection), kinds: kindsWith(types) };
  return new HandleTree(options).update(store.value);
}

export const treeOf = (value, schema?, options?) => treeFor(new EditorDocument(value, { schema }), options);
