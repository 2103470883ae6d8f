// What a kind of handle implements. None of it knows pixi or the DOM.
import type { Write } from '../../document/model/held-values.js';
import type { SchemaNode } from '../../document/schema/schema-node.js';
import type { Box, Rect } from '../../../core/model/geometry.js';
import type { Json } from '../../../core/model/json.js';
import type { KitType } from '../../../core/model/kit-type.js';
import type { Wording } from '../../../core/model/message.js';
import type { Projection } from '../../../game/transform/model/projections.js';
import type { Translation } from '../../../core/model/translation.js';
import type { Axis, Size, Vec2, Vec3 } from '../../../core/model/vector.js';
import type { View } from '../../../core/model/view.js';
import type { Basis, Move, Shift } from './basis.js';
import type { Frame } from './frame.js';
import type { Mark } from './mark.js';

export type { Move, Shift, Write };

/** A value in the document, and its schema. */
export interface Holder {
  readonly path: string;
  readonly value: Json;
  readonly node: SchemaNode;
}

/** A value in the document, with all that the schema and the values above it say about it. */
export interface Site extends Holder {
  /** The object that holds it, if its mark names a property that may be there. */
  readonly holder?: Holder;
  /** It is drawn faint. */
  readonly dimmed?: boolean;
  /** The user has locked it, so the pointer passes through it. It is also read-only. */
  readonly locked?: boolean;
  readonly label: string;
  readonly translation?: Translation;
  readonly showsLabel: boolean;
  readonly readOnly: boolean;
  /** Whether a list of numbers here is meant as a vector. */
  readonly takesTuple: boolean;
  /** Its own mark, with what it takes from those above. */
  readonly mark: Mark;
  readonly basis: Basis;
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
  /** It belongs to the figure of another handle, and shows no label, and a dot only while selected. */
  readonly minor?: boolean;
  /** It sets a size or a direction, not a position. A move of several handles skips it. */
  readonly adjusts?: boolean;
  /** It has no dot of its own, and stands for these handles. */
  readonly members?: readonly Handle[];
  /** The vector that it moves, where that is not at `path`. */
  readonly vectorPath?: string;
  /** The schema's limits on its position, infinite where there are none. */
  readonly limits?: Box;
  /** The axes in the world of the values that count from it, where it turns or scales them. */
  readonly frame?: Frame;
  /** The corners of the area that it covers. Aligning goes by them. */
  readonly area?: readonly Vec3[];
  /** What holds all that its grips write, where that is not its site. */
  readonly heldPath?: string;
  /** What is wrong with its value, though it can be shown. */
  readonly fault?: Wording;
  readonly keyEdits?: KeyEdits;
  /** Its gizmos depend on the `Tools`. */
  readonly hasTools?: boolean;
  /** It lies on the floor, below all that stand. */
  readonly isFlat?: boolean;
  readonly figure?: Figure;
  /** What sets the grip of its dot apart from a plain one. */
  readonly dot?: Pick<Grip, 'axes' | 'frame' | 'cursor' | 'offGrid' | 'move'>;
  move(move: Move): Write[];
  /** What it shows while it leads the selection, the topmost first. By default, that is its arrows. */
  gizmos?(context: GizmoContext): HandleGizmo[];
}

/** What the keyboard can change about a handle, besides its position. */
export interface KeyEdits {
  /** Turns it clockwise on the screen. */
  readonly turn?: (degrees: number) => Write[];
  /** Moves its far corner. */
  readonly resize?: (move: Move) => Write[];
  /** Turns it about an axis or scales it, as the tool says, by some small steps. */
  withTool?(tools: Tools, axis: Axis, steps: number): Write[];
}

export const TOOLS = ['move', 'rotate', 'scale'] as const;

/** What the gizmo of a pose does, and whether it follows the pose's own axes or the world's. */
export interface Tools {
  readonly tool: (typeof TOOLS)[number];
  readonly isLocal: boolean;
}

/** Grips that keep their size on the screen, and lie over everything else. */
export interface HandleGizmo {
  readonly handle: Handle;
  readonly grips: readonly Grip[];
  draw(pen: Pen): void;
}

export interface GizmoContext extends Tools {
  readonly view: View;
  /** Whether no other handle is selected. */
  readonly isAlone: boolean;
  /** Makes the arrows that move the handle: along the world's axes, or along those of a frame. */
  arrows(frame?: Frame): HandleGizmo;
}

/** Starts a drag that is no move. It gives what to store for each place of the pointer, or nothing if it cannot start. */
export type Track = (
  view: View,
  from: Vec2,
) =>
  | ((
      view: View,
      point: Vec2,
      modifiers: { readonly locks?: boolean; readonly snapping?: { readonly grid: number } },
    ) => Write[])
  | undefined;

/** What a handle shows besides its dot. */
export interface Figure {
  /** What can be pressed, the topmost first. A long line has a grip only `near` a pointer. */
  grips(view: View, near?: Vec2, selected?: boolean): Grip[];
  /** The dot is drawn small while it is not selected or pointed at. */
  readonly hasModestDot?: boolean;
  /** A closed outline, which stands for the figure where too many are in view to draw them all. */
  readonly sketch?: readonly Vec3[];
  /** Draws what lies on the floor, under every body. */
  drawGround?(pen: FigurePen): void;
  draw?(pen: FigurePen): void;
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
  /** What `axes` count in, where that is not the world. */
  readonly frame?: Frame;
  readonly cursor?: string;
  /** The grip is a large area, such as the inside of a figure. Any other grip under the pointer wins. */
  readonly backdrop?: boolean;
  readonly ofGizmo?: boolean;
  /** The stored value snaps to the grid, instead of the grip's anchor. */
  readonly offGrid?: boolean;
  /** It makes a new point at its anchor: a copy of the list item that holds this member. */
  readonly splitsAfter?: Handle;
  /** By default, the handle's own. */
  move?(move: Move): Write[];
  /** Takes the place of any move. */
  readonly track?: Track;
  /** Names the undo step, where that is not a move. */
  readonly action?: 'resize' | 'rotate' | 'scale';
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
  /** The anchor of that grip. */
  readonly hotAt: Vec3 | undefined;
  /** The part of the screen that is in view. */
  readonly area: Rect;
  polygon(corners: readonly Vec2[], paint: Paint): void;
  polyline(points: readonly Vec2[], paint: Paint): void;
  ellipse(center: Vec2, radiusX: number, radiusY: number, paint: Paint): void;
  line(from: Vec2, to: Vec2, paint: Paint & { readonly dashed?: boolean }): void;
  /** A short read-out beside a point. */
  note(text: string, at: Vec2): void;
}

export interface FigurePen extends Pen {
  /** A `right` that is less than `left` mirrors it. */
  picture(url: string, rect: Rect): void;
}

/** The part of a projection that shapes handles. A pan, a zoom or another depth ratio leaves them as they are. */
export interface World extends Pick<Projection, 'name' | 'flat' | 'ground' | 'showsHeight' | 'pixelsPerUnit'> {
  /** The dimensions of the game that the handles lie over, which draws the things itself. */
  readonly game?: 2 | 3;
  /** The size of the picture at a URL of the data, once it has loaded. */
  readonly sizeOf?: (url: string) => Size | undefined;
}

export interface HandleKind extends KitType<'handle'> {
  /** The properties that it stands for. Any others are searched for more handles. */
  readonly fields: readonly string[] | 'all';
  /** The handles of a value, the main one first, or nothing if the value has another shape. */
  read?(site: Site, world: World): readonly Handle[] | undefined;
  /** What joins the items of a list, given the first handle of each. */
  connect?(site: Site, members: readonly Handle[]): Handle;
  /** Says what the kind needs, for a value that it could not read. Without this, such a value is no issue. */
  misfit?(site: Site): Wording | undefined;
  /** The name of a value whose mark names this kind, and whether it is drawn faint. Both pass to the values inside. */
  describe?(path: string, value: Json): { readonly label?: string; readonly dimmed?: boolean } | undefined;
  /** What its handles depend on besides their own values. When this gives another object, all handles are read again. */
  contextOf?(root: Json | undefined): unknown;
}

/** Orders handles as the document does. */
export function compareRanks({ site: { rank: a } }: Handle, { site: { rank: b } }: Handle): number {
  const level = a.findIndex((index, at) => index !== b[at]);
  return level < 0 ? a.length - b.length : a[level]! - (b[level] ?? -1);
}
