// What a type of input, action, filter or area implements. The built-in types use nothing else.
import type { KitType } from '../../foundation/model/kit-type.js';
import type { Size, Vec2 } from '../../foundation/model/vector.js';

/** The world point at the view's centre, y down, and view pixels per world unit. */
export interface CameraPose {
  readonly x: number;
  readonly y: number;
  readonly zoom: number;
}

export type CameraButton = 'left' | 'right' | 'middle';
export type CameraPhase = 'start' | 'end';

/** Named values: the fields of a type in a profile, or the arguments of a call. */
export type CameraFields = Readonly<Record<string, unknown>>;

/** What `rig.input()` takes. Points are in view pixels. */
export type CameraInputEvent =
  | { type: 'drag'; from: Vec2; to: Vec2; button?: CameraButton }
  | { type: 'wheel'; delta: number; at: Vec2 }
  | { type: 'pinch'; scale: number; at: Vec2 }
  | { type: 'click'; button: CameraButton; phase: CameraPhase; at: Vec2; dragged?: boolean }
  | { type: 'touch'; phase: CameraPhase; at: Vec2; dragged?: boolean }
  | { type: string; [field: string]: unknown };

/** What a stream's amount counts. `pixels` is a vector. `notches`, and `ratio` (a scale less 1), use only `x`. */
export type CameraMeasure = 'pixels' | 'notches' | 'ratio';

/** What an input makes of an event. */
export interface CameraReading {
  /** The size of a stream's event. */
  readonly amount?: Vec2;
  /** Where it happened, in view pixels. */
  readonly at?: Vec2;
  readonly args?: CameraFields;
}

interface CameraTypeBase<Kind extends string, Fields> extends KitType<Kind> {
  /** Stands in for a field that is missing or of the wrong type. A `default` in the schema does the same. */
  readonly defaults?: Partial<Fields>;
}

export interface CameraInputType<Fields = CameraFields> extends CameraTypeBase<'camera-input', Fields> {
  /** Makes it a stream, whose amounts count this. */
  readonly stream?: CameraMeasure;
  /** The `type` of the events that it reads. By default, its own. */
  readonly event?: string;
  /** Returns nothing for an event that does not match. It must have no side effects. */
  read(fields: Fields, event: CameraFields): CameraReading | undefined;
}

export interface CameraActionContext {
  /** The pose on display. */
  readonly pose: CameraPose;
  /** The pose to build on: the pending goal of a `relative` action of this type, else the pose on display. */
  readonly base: CameraPose;
  readonly viewport: Readonly<Size>;
  /** The input's size after the filter. Zero for a single event, unless the action's `amount` gives one. */
  readonly amount: Readonly<Vec2>;
  /** What `amount` counts, where the input is a stream. */
  readonly stream?: CameraMeasure;
  /** Where the input happened, in view pixels. */
  readonly at?: Readonly<Vec2>;
  /** The world point that lay under the input when it happened. */
  readonly worldAt?: Readonly<Vec2>;
  readonly args: CameraFields;
}

/** Where an action sends the camera. It takes over the channels that it names. */
export interface CameraGoal {
  readonly position?: Vec2;
  readonly zoom?: number;
  /** The point, in view pixels, that the zoom keeps still. By default, the view's centre. */
  readonly anchor?: Vec2;
}

/** The rig itself applies every action's `delay`, `duration`, `easing`, `filter` and `area`. */
export interface CameraActionType<Fields = CameraFields> extends CameraTypeBase<'camera-action', Fields> {
  /** Its inputs add up: it builds on its own pending goal, and a newer input leaves it queued in its delay. */
  readonly relative?: boolean;
  /** The size that a single event stands for. */
  amount?(fields: Fields, args: CameraFields): Vec2;
  /** Returns nothing to leave the camera alone and take no time. */
  goal(fields: Fields, context: CameraActionContext): CameraGoal | undefined;
}

export interface CameraFilterType<Fields = CameraFields> extends CameraTypeBase<'camera-filter', Fields> {
  /** What it holds back is added to the next input, and not lost. */
  readonly gathers?: boolean;
  /** Returns the part of the amount that passes. */
  apply(fields: Fields, amount: Readonly<Vec2>): Vec2;
}

export interface CameraAreaType<Fields = CameraFields> extends CameraTypeBase<'camera-area', Fields> {
  /**
   * Moves `point`, the view's centre, into the area. It runs on every frame, so it changes the point in place.
   * @param view The size of the view in world units.
   * @param from Where the path starts, when the point is a goal.
   */
  confine(fields: Fields, point: Vec2, view: Readonly<Size>, from?: Readonly<Vec2>): void;
}

export type CameraType = CameraInputType | CameraActionType | CameraFilterType | CameraAreaType;
