// What the canvas and the document ask of a level, whichever editor made it.
import type { FollowUp } from '../../../core/model/follow-up.js';
import type { Issue, Json, JsonObject } from '../../../core/model/json.js';
import type { Size, Vec2 } from '../../../core/model/vector.js';
import type { EditorDocument } from '../../document/model/editor-document.js';
import type { Write } from '../../document/model/held-values.js';
import { writeChanges } from '../../document/model/write-changes.js';
import type { Affine } from './affine.js';
import type { Scenery } from './scenery.js';
import { objectOf } from './values.js';

/** An object or an entity, and where it is in its file. */
export interface LevelObject {
  readonly path: string;
  readonly value: JsonObject;
}

export interface ShapeChange {
  readonly position?: Vec2;
  readonly size?: Size;
  readonly angle?: number;
}

/** Where an object, an entity or a point field is, and how to store a change to that. */
export interface Shape {
  /** Of its handle. */
  readonly path: string;
  readonly position: Vec2;
  /** From the stored position to the world. */
  readonly frame: Affine;
  /** The axes of its size and its points in the world, before it is turned. */
  readonly axes: Affine;
  /** A point, a polygon and a polyline have none. */
  readonly size?: Size;
  /** Where in its size the position lies, from 0 to 1. */
  readonly pivot: Vec2;
  /** In degrees, clockwise on the screen. Without one, it cannot be turned. */
  readonly angle?: number;
  readonly outline?: 'ellipse';
  /** A line that comes from a template, and so has no handles of its own. */
  readonly line?: { readonly points: readonly Vec2[]; readonly closed: boolean };
  readonly resizable: boolean;
  /** The nearest size that the format can store. */
  allowSize?(size: Size): Size;
  write(change: ShapeChange): Write[];
}

/** Each method takes the document's value. It reads again only what an edit has replaced. */
export interface Level {
  /** The same object until the schema has to change. */
  schemaOf(root: JsonObject): object;
  /** The same object until something outside an object's own value moves, renames or dims its handle. */
  contextOf(root: JsonObject): unknown;
  /** Of the object or the point field at a path. */
  shapeAt(root: JsonObject, path: string, value: Json): Shape | undefined;
  describe(root: JsonObject, path: string, value: Json): { label?: string; dimmed: boolean };
  /** The files that are missing, and whatever else a schema cannot say. */
  issuesOf(root: JsonObject): readonly Issue[];
  sceneryOf(root: JsonObject): Scenery;
  /** What to write after an edit, so that ids stay unique and derived fields stay true. */
  followUp(before: JsonObject, after: JsonObject): Write[];
}

/** For the root of a level's schema. It writes only the values that differ. */
export function followUpOf(level: Level, store: EditorDocument): FollowUp {
  return ({ before, value }) => {
    for (const write of level.followUp(objectOf(before), objectOf(value))) writeChanges(store, write.path, write.value);
  };
}
