// What a type of input, action, filter or area implements.
import type { KitType } from '../../../core/model/kit-type.js';
import type { Size, Vec2 } from '../../../core/model/vector.js';
import type { Aim, AimContext } from './aim.js';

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
  | { type: 'doubleClick'; at: Vec2; button?: CameraButton }
  | { type: 'release'; velocity: Vec2; at?: Vec2; button?: CameraButton }
  | { type: 'keys'; codes: readonly string[] }
  | { type: 'edge'; at?: Vec2 }
  | { type: 'action'; name: string; value: Vec2 | boolean }
  | { type: string; [field: string]: unknown };

/**
 * What a stream's amount counts. `pixels` is a drag. `notches`, and `ratio` (a scale less 1), use only `x`.
 * `held` is the camera's own way, in view pixels: the input reads it per second, and it lasts until the next event.
 */
export type CameraMeasure = 'pixels' | 'notches' | 'ratio' | 'held';

/** What an input makes of an event. */
export interface CameraReading {
  /** The size of a stream's event. */
  readonly amount?: Vec2;
  /** Where it happened, in view pixels. */
  readonly at?: Vec2;
  readonly args?: CameraFields;
  /** A single event, although its input is a stream. @internal */
  readonly isSingle?: boolean;
}

interface CameraTypeBase<Kind extends string, Fields> extends KitType<Kind> {
  /** Stands in for a field that is missing or of the wrong type. A `default` in the schema does the same. @internal */
  readonly defaults?: Partial<Fields>;
}

export interface CameraInputType<Fields = CameraFields> extends CameraTypeBase<'camera-input', Fields> {
  /** Makes it a stream, whose amounts count this. */
  readonly stream?: CameraMeasure;
  /** The `type` of the events that it reads. By default, its own. */
  readonly event?: string;
  /** Whether an event is about this input at all. One that is not leaves a held input held. @internal */
  hears?(fields: Fields, event: CameraFields): boolean;
  /** Returns nothing for an event that does not match. It must have no side effects. */
  read(fields: Fields, event: CameraFields, viewport: Readonly<Size>): CameraReading | undefined;
}

export interface CameraActionContext {
  /** The pose on display, less any shake. */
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
  /** Where the game last put a target. */
  target(name: string): Readonly<Vec2> | undefined;
}

/** Where an action sends the camera. It takes over the channels that it names. */
export interface CameraGoal {
  readonly position?: Vec2;
  readonly zoom?: number;
  /** The point, in view pixels, that the zoom keeps still. By default, the view's centre. */
  readonly anchor?: Vec2;
  /** Glides there, halving the way in this many seconds, in place of the action's `duration` and `easing`. */
  readonly halfLife?: number;
  /** Takes the shake's channel. On every frame it sets `shift`, which is added to the pose on display, in view pixels. */
  offset?(shift: Vec2, time: { readonly progress: number }): void;
  /** Lets the offset leave the area. */
  readonly ignoreArea?: boolean;
}

/** The rig itself applies every action's `delay`, `duration`, `easing`, `filter` and `area`. */
export interface CameraActionType<Fields = CameraFields> extends CameraTypeBase<'camera-action', Fields> {
  /** Its inputs add up: it builds on its own pending goal, and a newer input leaves it queued in its delay. */
  readonly relative?: boolean;
  /** The size that a single event stands for. */
  amount?(fields: Fields, args: CameraFields): Vec2;
  /** Returns nothing to leave the camera alone and take no time. */
  goal(fields: Fields, context: CameraActionContext): CameraGoal | undefined;
  /** The `relative` type on whose pending goal it builds. @internal */
  readonly buildsOn?: string;
  /** Makes it continuous. Sets the goal for one step, and returns whether there is one. @internal */
  aim?(fields: Fields, aim: Aim, context: AimContext): boolean;
  /** A continuous action that drives the zoom too. @internal */
  readonly zooms?: true;
  /** Corrects the pose after a step's easing. @internal */
  keep?(aim: Aim, context: AimContext): void;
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
  /** Further fields, worked out once. @internal */
  prepare?(fields: CameraFields): object;
}

export type CameraType = CameraInputType | CameraActionType | CameraFilterType | CameraAreaType;
