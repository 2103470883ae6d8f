import { isObject, jsonEqual, type Issue, type Json, type JsonObject } from '../../../../core/model/json.js';
import { issueAt } from '../../../../core/model/message.js';
import type { Write } from '../../../document/model/held-values.js';
import { bringsId, changedObjects, objectsBelow } from '../changed-objects.js';
import { lackingOwnId } from '../fresh-ids.js';
import type { LevelFiles } from '../level-files.js';
import type { Level, LevelObject, Shape } from '../level.js';
import type { Scenery } from '../scenery.js';
import { listOf, numberOf, objectOf, SnapshotCache, textOf } from '../values.js';
import { layersOf, type PlacedLayer } from './layers.js';
import { GRID_KEYS, MapGrid } from './map-grid.js';
import { resolveObject, shapeOf, templateOf, type MapContext } from './objects.js';
import { tiledScenery } from './scenery.js';
import { tiledSchema } from './schema.js';
import { readTilesets } from './tilesets.js';

/** What the handles of a layer's objects depend on. */
type LayerFacts = Pick<PlacedLayer, 'offset'> & { readonly name: string; readonly dimmed: boolean };

interface Surroundings {
  readonly context: MapContext;
  /** By the path of the layer. */
  readonly layers: Readonly<Record<string, LayerFacts>>;
}

/** A Tiled map in its JSON format. */
export class TiledLevel implements Level {
  readonly #files: LevelFiles;
  readonly #issues = new SnapshotCache<Issue[]>();
  #known?: { root: JsonObject; revision: number; inputs: readonly unknown[]; surroundings: Surroundings };

  constructor(files: LevelFiles) {
    this.#files = files;
  }

  schemaOf(): object {
    return tiledSchema;
  }

  contextOf(root: JsonObject): Surroundings {
    const [known, files] = [this.#known, this.#files];
    const revision = files.dataRevision;
    if (known?.root === root && known.revision === revision) return known.surroundings;
    const inputs = [revision, root.tilesets, ...GRID_KEYS.map((key) => root[key])];
    const context =
      known && jsonEqual(known.inputs, inputs)
        ? known.surroundings.context
        : { grid: new MapGrid(root), tilesets: readTilesets(root.tilesets, '', files), templates: new Map(), files };
    const layers = Object.fromEntries(
      layersOf(root).map(({ path, value, offset, visible, locked }) => [
        path,
        { offset, name: textOf(value.name), dimmed: locked || !visible },
      ]),
    );
    const isSame = context === known?.surroundings.context && jsonEqual(layers, known.surroundings.layers);
    this.#known = { root, revision, inputs, surroundings: isSame ? known.surroundings : { context, layers } };
    return this.#known.surroundings;
  }

  shapeAt(root: JsonObject, path: string, value: Json): Shape | undefined {
    const { context, layers } = this.contextOf(root);
    const layer = layers[layerPathOf(path)];
    return layer && isObject(value) ? shapeOf(path, value, layer.offset, context) : undefined;
  }

  describe(root: JsonObject, path: string, value: Json): { label: string; dimmed: boolean } {
    const { context, layers } = this.contextOf(root);
    const layer = layers[layerPathOf(path)];
    const { name, className, visible } = resolveObject(objectOf(value), context);
    const label = name || className || `${layer?.name ?? ''} ${numberOf(objectOf(value).id) || ''}`.trim();
    return { label, dimmed: layer?.dimmed === true || !visible };
  }

  issuesOf(root: JsonObject): Issue[] {
    const { context } = this.contextOf(root);
    const ofTilesets = context.tilesets.flatMap(({ fault }, index) =>
      fault ? issueAt(`/tilesets/${index}`, fault) : [],
    );
    const ofTemplates = layersOf(root).flatMap(({ path, value }) =>
      this.#issues.get(value, [context, path], () =>
        listOf(value.objects).flatMap((object, index) => {
          const { fault } = templateOf(objectOf(object), context);
          return fault ? issueAt(`${path}/objects/${index}/template`, fault) : [];
        }),
      ),
    );
    return [...ofTilesets, ...ofTemplates];
  }

  sceneryOf(root: JsonObject): Scenery {
    return tiledScenery(root, this.contextOf(root).context);
  }

  followUp(before: JsonObject, after: JsonObject): Write[] {
    const hasNewObjects = changedObjects(before, after).some((change) => bringsId(change, 'id'));
    return [
      ...freshIds(after, 'nextlayerid', layersOf(before), layersOf(after)),
      ...(hasNewObjects ? freshIds(after, 'nextobjectid', objectsBelow(before), objectsBelow(after)) : []),
    ];
  }
}

const layerPathOf = (object: string): string => object.slice(0, object.lastIndexOf('/objects/'));

/** The counter ends above every id. A map from before Tiled had that counter gets none. */
function freshIds(map: JsonObject, counter: string, before: LevelObject[], after: LevelObject[]): Write[] {
  const highestOf = (all: LevelObject[]): number => all.reduce((id, { value }) => Math.max(id, numberOf(value.id)), 0);
  const [lacking, highest] = [lackingOwnId(before, after, 'id'), highestOf(after)];
  if (lacking.length === 0 && highest <= highestOf(before)) return [];
  let next = Math.max(numberOf(map[counter]), highest + 1);
  const ids = lacking.map(({ path }) => ({ path: `${path}/id`, value: next++ }));
  return counter in map ? [...ids, { path: `/${counter}`, value: next }] : ids;
}
