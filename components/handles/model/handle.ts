// What a kind of handle implements. None of it knows pixi or the DOM.
import type { SchemaNode } from '../../document/model/schema-node.js';
import type { Box } from '../../foundation/model/geometry.js';
import type { Json } from '../../foundation/model/json.js';
import type { KitType } from '../../foundation/model/kit-type.js';
import type { Projection } from '../../foundation/model/projections.js';
import type { Axis, Vec2, Vec3 } from '../../foundation/model/vector.js';
import type { View } from '../../foundation/model/view.js';

/** A movement: it gives the new value of a coordinate that runs along an axis of the world. */
export type Shift = (axis: Axis, from: number) => number;

export interface Write {
  readonly path: string;
  readonly value: Json;
}

/** A value in the document, with all that the schema and the values above it say about it. */
export interface Site {
  readonly path: string;
  readonly value: Json;
  readonly node: SchemaNode;
  readonly label: string;
  readonly showsLabel: boolean;
  readonly readOnly: boolean;
  /** Whether a list of numbers here is meant as a vector. */
  readonly takesTuple: boolean;
  /** Where its origin is in the world. */
  readonly offset: Vec3;
  /** Its index at each level on the way down, which orders sites as the document does. */
  readonly rank: readonly number[];
}

/** One thing to select. It never changes: an edit makes a new one. */
export interface Handle {
  readonly site: Site;
  readonly path: string;
  readonly label: string;
  /** Where its dot is. */
  readonly position: Vec3;
  /** Holds all that it draws. */
  readonly bounds: Box;
  /** The axes of the world that it can move along. */
  readonly axes: readonly Axis[];
  /** The axis of the world that a vector's y runs along, where that is not y. */
  readonly yAlong?: Axis;
  /** The stored numbers, to announce. */
  readonly coordinates: readonly number[];
  /** It belongs to the figure of another handle, and shows no label and no gizmo, and a dot only while selected. */
  readonly minor?: boolean;
  readonly figure?: Figure;
  move(shift: Shift): Write[];
}

/** What a handle shows besides its dot. */
export interface Figure {
  /** What can be pressed, the topmost first. */
  grips(view: View): Grip[];
  /** Draws what lies on the floor, under every body. */
  drawGround?(pen: Pen): void;
  draw?(pen: Pen): void;
}

/** Somewhere to take hold of a handle. */
export interface Grip {
  readonly name: string;
  readonly handle: Handle;
  /** A polygon, a segment or a point on the screen. */
  readonly outline: readonly Vec2[];
  /** The point that follows the pointer. By default, the handle's position. */
  readonly anchor?: Vec3;
  /** The line or the plane to move in. By default, the handle's plane. */
  readonly axes?: readonly Axis[];
  readonly cursor?: string;
  /** It is large, so every other grip goes before it. */
  readonly backdrop?: boolean;
  /** By default, the handle's own. */
  move?(shift: Shift): Write[];
}

export const INKS = [
  'handle',
  'selection',
  'stage',
  'surface',
  'text',
  'muted',
  'border',
  'accent',
  'x',
  'y',
  'z',
] as const;

/** A colour, by the name of its token. */
export type Ink = (typeof INKS)[number] | 'shadow';

export interface Paint {
  readonly fill?: Ink;
  readonly fillAlpha?: number;
  readonly stroke?: Ink;
  readonly strokeAlpha?: number;
  readonly width?: number;
}

/** Draws on the screen, in CSS pixels. */
export interface Pen {
  readonly view: View;
  /** Of the handle that is being drawn. */
  readonly selected: boolean;
  /** The name of its grip that the pointer is over or holds. */
  readonly hot: string | undefined;
  polygon(corners: readonly Vec2[], paint: Paint): void;
  ellipse(center: Vec2, radiusX: number, radiusY: number, paint: Paint): void;
  line(from: Vec2, to: Vec2, paint: Paint & { readonly dashed?: boolean }): void;
  /** A short read-out beside a point. */
  note(text: string, at: Vec2): void;
}

/** The part of a projection that shapes handles. A pan, a zoom or another depth ratio leaves them as they are. */
export type World = Pick<Projection, 'flat' | 'showsHeight' | 'pixelsPerUnit'>;

export interface HandleKind extends KitType<'handle'> {
  /** The properties that it stands for. Any others are searched for more handles. */
  readonly fields: readonly string[];
  /** The handles of a value, the main one first, or nothing if the value has another shape. */
  read(site: Site, world: World): readonly Handle[] | undefined;
}

/** Orders handles as the document does. */
export function compareRanks({ site: { rank: a } }: Handle, { site: { rank: b } }: Handle): number {
  const level = a.findIndex((index, at) => index !== b[at]);
  return level < 0 ? a.length - b.length : a[level]! - (b[level] ?? -1);
}
