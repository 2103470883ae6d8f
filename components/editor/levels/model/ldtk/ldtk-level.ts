import { isObject, jsonEqual, type Issue, type Json, type JsonObject } from '../../../../core/model/json.js';
import { issueAt, say } from '../../../../core/model/message.js';
import { parsePointer, valueAt } from '../../../../core/model/pointer.js';
import type { Vec2 } from '../../../../core/model/vector.js';
import type { Write } from '../../../document/model/held-values.js';
import { objectsBelow } from '../changed-objects.js';
import type { LevelFiles, Loaded } from '../level-files.js';
import type { Level, Shape } from '../level.js';
import type { Scenery } from '../scenery.js';
import { areSame, listOf, numberOf, objectOf, objectsOf, SnapshotCache, textOf } from '../values.js';
import { derivedWrites } from './derived.js';
import { entityShape, pointShape } from './entities.js';
import { fieldTypeOf, valuesOf } from './fields.js';
import { Definitions, isLevelFile, layerPathOf, layersOf, levelsOf } from './project.js';
import { ldtkScenery, type ProjectContext } from './scenery.js';
import { ldtkSchema } from './schema.js';

interface Surroundings {
  readonly project: ProjectContext;
  /** What the handles of each layer's entities depend on, by the path of the layer. */
  readonly layers: Readonly<Record<string, { position: Vec2; gridSize: number; dimmed: boolean }>>;
}

/** The entities of one layer, and the entities that they refer to. */
interface Links {
  readonly iids: ReadonlySet<Json | undefined>;
  readonly references: readonly { readonly path: string; readonly iid: Json | undefined }[];
}

const ENTITY_PATH = /^.*\/entityInstances\/\d+/;

/** An LDtk project, or one level of a project that keeps each in a file of its own. */
export class LdtkLevel implements Level {
  readonly #files: LevelFiles;
  readonly #projectPath: () => string;
  readonly #links = new SnapshotCache<Links>();
  #known?: { root: JsonObject; revision: number; surroundings: Surroundings };
  #schema?: { inputs: readonly unknown[]; schema: object };

  /** @param projectPath Gives the path from a level's own file to its project. */
  constructor(files: LevelFiles, projectPath: () => string) {
    this.#files = files;
    this.#projectPath = projectPath;
  }

  schemaOf(root: JsonObject): object {
    const { project } = this.contextOf(root);
    const inputs = [project, ...[root, ...objectsOf(root.worlds)].map(({ levels }) => listOf(levels).length)];
    if (!this.#schema || !areSame(this.#schema.inputs, inputs)) {
      const { definitions } = project;
      const fields = definitions.source ? definitions.fields : fieldsIn(root);
      this.#schema = { inputs, schema: ldtkSchema(definitions, fields, root) };
    }
    return this.#schema.schema;
  }

  contextOf(root: JsonObject): Surroundings {
    const [known, files] = [this.#known, this.#files];
    const revision = files.dataRevision;
    if (known?.root === root && known.revision === revision) return known.surroundings;
    const { defs } = objectOf(this.#projectOf(root).value);
    const projectPath = isLevelFile(root) ? this.#projectPath() : '';
    const old = known?.surroundings;
    const isSameProject = old && old.project.definitions.source === defs && old.project.projectPath === projectPath;
    const project = isSameProject ? old.project : { definitions: new Definitions(defs), files, projectPath };
    const layers = Object.fromEntries(
      entityLayersOf(root).map(({ path, value, position }) => [
        path,
        { position, gridSize: numberOf(value.__gridSize) || 1, dimmed: value.visible === false },
      ]),
    );
    const surroundings = isSameProject && jsonEqual(layers, old.layers) ? old : { project, layers };
    this.#known = { root, revision, surroundings };
    return surroundings;
  }

  shapeAt(root: JsonObject, path: string, value: Json): Shape | undefined {
    const { project, layers } = this.contextOf(root);
    const layer = layers[layerPathOf(path)];
    if (!layer || !isObject(value)) return undefined;
    return ENTITY_PATH.exec(path)?.[0] === path
      ? entityShape(path, value, layer.position, project.definitions)
      : pointShape(path, value, layer.position, layer.gridSize);
  }

  /** A point reads "Mob - patrol [1]". */
  describe(root: JsonObject, path: string, value: Json): { label: string; dimmed: boolean } {
    const dimmed = this.contextOf(root).layers[layerPathOf(path)]?.dimmed === true;
    const entityPath = ENTITY_PATH.exec(path)?.[0] ?? path;
    if (entityPath === path) return { label: textOf(objectOf(value).__identifier), dimmed };
    const entity = objectOf(valueAt(root, entityPath));
    const [, field, , index] = parsePointer(path.slice(entityPath.length));
    const name = textOf(objectsOf(entity.fieldInstances)[Number(field)]?.__identifier);
    return { label: `${textOf(entity.__identifier)} - ${name}${index ? ` [${index}]` : ''}`, dimmed };
  }

  issuesOf(root: JsonObject): Issue[] {
    const { fault } = this.#projectOf(root);
    // A reference from a level file may lead to any other.
    if (isLevelFile(root)) return fault ? [issueAt('', say('Its project is missing: {+cause}', { cause: fault }))] : [];
    const links = entityLayersOf(root).map(({ path, value }) =>
      this.#links.get(value, [path], () => linksOf(path, value)),
    );
    return links
      .flatMap(({ references }) => references)
      .filter(({ iid }) => !links.some(({ iids }) => iids.has(iid)))
      .map(({ path }) => issueAt(path, 'The entity that it refers to is not in this project.'));
  }

  sceneryOf(root: JsonObject): Scenery {
    return ldtkScenery(root, this.contextOf(root).project);
  }

  followUp(before: JsonObject, after: JsonObject): Write[] {
    return derivedWrites(before, after, this.contextOf(after).project.definitions);
  }

  #projectOf(root: JsonObject): Loaded<Json> {
    return isLevelFile(root) ? this.#files.data(this.#projectPath()) : { value: root };
  }
}

const entityLayersOf = (root: JsonObject): ReturnType<typeof layersOf> =>
  levelsOf(root)
    .flatMap(layersOf)
    .filter(({ value }) => value.__type === 'Entities');

/** One instance of each field, to stand in for its definition. */
function fieldsIn(level: JsonObject): JsonObject[] {
  const owners = [level, ...objectsBelow(level).map(({ value }) => value)];
  const fields = owners.flatMap(({ fieldInstances }) => objectsOf(fieldInstances));
  return [...new Map(fields.map((field) => [field.defUid, { ...field, canBeNull: true }])).values()];
}

function linksOf(path: string, layer: JsonObject): Links {
  const entities = objectsOf(layer.entityInstances);
  const references = entities.flatMap(({ fieldInstances }, entity) =>
    objectsOf(fieldInstances).flatMap((field, index) =>
      (fieldTypeOf(field).type === 'EntityRef' ? valuesOf(field) : []).filter(isObject).map(({ entityIid }) => ({
        path: `${path}/entityInstances/${entity}/fieldInstances/${index}/__value`,
        iid: entityIid,
      })),
    ),
  );
  return { iids: new Set(entities.map(({ iid }) => iid)), references };
}
