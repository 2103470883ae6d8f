import type { CameraAreaData, CameraProfile } from '../../../formats/camera-profile.js';
import type { KitType } from '../../../core/model/kit-type.js';
import { Listeners } from '../../../core/model/listeners.js';
import { fault, inBrief, say } from '../../../core/model/message.js';
import { clamp } from '../../../core/model/numbers.js';
import type { Space25D } from '../../transform/model/space-25d.js';
import type { Size, Vec2, Vec3 } from '../../../core/model/vector.js';
import type { InputMap } from '../../input/model/input-map.js';
import { Aim } from './aim.js';
import { checkArea, checkProfile } from './check-profile.js';
import { bind, compileUnits, MAX_SECONDS, withBuiltInTypes, type Unit } from './compile.js';
import { isNone, isNumber, positiveOr, withDefaults } from './fields.js';
import { Mistakes } from './mistakes.js';
import { Motion } from './motion.js';
import { MAX_COORDINATE, Pose } from './points.js';
import { RoomChanger } from './room-changer.js';
import { Scheduler, type Task } from './scheduler.js';
import { Steering } from './steering.js';
import type { CameraAreaType, CameraInputEvent, CameraPose } from './types.js';
import { inputFor, listensTo, readEvent, repeats, triggerOf } from './unit-input.js';

export interface CameraRigOptions {
  readonly profile?: CameraProfile;
  /** The size of the view, in view pixels. */
  readonly viewport?: Size;
  /** By default (0, 0, 1). */
  readonly pose?: Partial<CameraPose>;
  /** Further inputs, actions, filters and areas. Types of other kinds are ignored. */
  readonly types?: readonly KitType[];
}

/** A 2D camera that answers input as a profile says. It owns no clock: call `advance` while it is `active`. */
export class CameraRig {
  /** @internal Counts the calls of `advance`, so that a clock can tell when another one drives the rig. */
  advances = 0;
  /** @internal Told when the profile, the area or the viewport has changed, which `subscribe` does not report. */
  readonly setupListeners = new Listeners();
  /** @internal The map that feeds the `action` inputs. */
  inputMap?: InputMap;
  readonly #motion = new Motion();
  readonly #steering = new Steering(this.#motion);
  readonly #rooms = new RoomChanger(this.#steering);
  readonly #scheduler = new Scheduler(this.#steering, this.#rooms);
  readonly #mistakes = new Mistakes();
  readonly #listeners = new Listeners();
  #profile: CameraProfile = {};
  #types: readonly KitType[];
  #units: readonly Unit[] = [];
  #areaOverride?: CameraAreaData;
  /** The snapshot is made when it is read, so that `advance` allocates nothing. */
  #snapshot?: { readonly pose: CameraPose; readonly revision: number };
  #notifiedRevision = 0;
  #notifiedActive = false;
  #notifiedRoom?: string;
  /** The pose that code has set, until time passes. */
  #placement?: Partial<CameraPose>;

  constructor(options?: CameraRigOptions) {
    const { profile = {}, viewport, pose, types } = options ?? {};
    this.#types = types ?? [];
    if (viewport) this.resize(viewport.width, viewport.height);
    if (pose) this.pose = pose;
    this.setProfile(profile);
    this.#scheduler.acted.add(({ stage, goal }) => goal?.offset && this.#mistakes.checkShake(stage, this.#motion));
  }

  /** A snapshot of the pose on display. Setting it cancels everything; a member that is missing or unusable is kept. */
  get pose(): CameraPose {
    const { shown, revision } = this.#motion;
    if (this.#snapshot?.revision !== revision) this.#snapshot = { pose: Object.freeze({ ...shown }), revision };
    return this.#snapshot.pose;
  }

  set pose(pose: Partial<CameraPose>) {
    if (isNumber(pose?.x) || isNumber(pose?.y)) {
      this.#placement = { x: pose.x, y: pose.y, zoom: pose.zoom };
      this.#steering.placed = true;
      this.#steering.landTargets();
      this.#rooms.enterAtOnce();
    }
    this.#jumpTo(pose);
    this.#notify();
  }

  /** The name of the room that the camera is in, while its area is `rooms`. */
  get room(): string | undefined {
    return this.#rooms.current?.name;
  }

  /** Whether it has work for `advance`. */
  get active(): boolean {
    return this.#scheduler.active;
  }

  /** The size of the view, in view pixels. */
  get viewport(): Readonly<Size> {
    return this.#motion.viewport;
  }

  /** The profile that it was last given. */
  get profile(): CameraProfile {
    return this.#profile;
  }

  /** Leaves every shake out. The elements and the adapters set it from `prefers-reduced-motion`. */
  get reducedMotion(): boolean {
    return this.#motion.reducedMotion;
  }

  set reducedMotion(reduced: boolean) {
    this.#motion.reducedMotion = reduced;
  }

  /** What an editor draws. @internal */
  get internals(): { units: readonly Unit[]; scheduler: Scheduler; steering: Steering; areaOverride?: CameraAreaData } {
    return {
      units: this.#units,
      scheduler: this.#scheduler,
      steering: this.#steering,
      areaOverride: this.#areaOverride,
    };
  }

  /** @internal */
  get types(): readonly KitType[] {
    return this.#types;
  }

  /** Setting other types cancels everything, as `setProfile` does. @internal */
  set types(types: readonly KitType[]) {
    if (types === this.#types) return;
    this.#types = types;
    this.setProfile(this.#profile);
  }

  /** Cancels everything. It keeps the pose, the targets and a `setArea`. Throws for another format, a newer version or past a limit. */
  setProfile(profile: CameraProfile): void {
    checkProfile(profile);
    const motion = this.#motion;
    this.#profile = profile;
    this.#units = compileUnits(withBuiltInTypes(this.#types), profile.units);
    this.#steering.drivers = this.#units.flatMap(({ input, stages: [stage] }) =>
      input.type.type === 'always' && stage?.action.type.aim ? { stage, aim: new Aim() } : [],
    );
    this.#scheduler.holds = [];
    this.#steering.placed = false;
    this.#rooms.useArea(this.#areaOf(this.#areaOverride ?? profile.area), 0);
    motion.pixelSnap = profile.pixelSnap === true;
    this.#mistakes.checkProfile(profile);
    this.pose = {};
    this.setupListeners.emit();
  }

  /**
   * Puts a target where `follow` and `fit` find it, or with `null` takes it away. A point that is not finite is ignored.
   * @param space Makes the point a 2.5D position, such as a `Transform25D`.
   */
  setTarget(name: string, point: Readonly<Vec2 | Vec3> | null, space?: Space25D): void {
    const rooms = this.#rooms;
    const { current } = rooms;
    this.#steering.setTarget(name, point, space);
    rooms.targetMoved();
    // The pose was set first, and the room that the target has now left may have held it back.
    if (this.#steering.placed && rooms.current !== current) this.#jumpTo(this.#placement);
    this.#notify();
  }

  /** Ends every glide, and puts the camera where it would come to rest. Call it after a respawn, or in a new level. */
  snap(): void {
    this.#steering.landTargets();
    this.#rooms.enterAtOnce();
    try {
      this.#scheduler.finish();
    } finally {
      this.#notify();
    }
  }

  /** Locks the camera into an area in place of the profile's, which `null` gives back. Throws for an unknown type. */
  setArea(area: CameraAreaData | null, options?: { duration?: number }): void {
    checkArea(area);
    const motion = this.#motion;
    const bound = this.#areaOf(area ?? this.#profile.area);
    if (!bound && !isNone(area))
      throw fault(TypeError, say('Unknown type of area: {+type}.', { type: inBrief(area.type) }));
    this.#areaOverride = area ?? undefined;
    const duration = clamp(withDefaults(options, { duration: 0 }).duration, 0, MAX_SECONDS);
    motion.blend(duration);
    this.#rooms.useArea(bound, duration);
    this.#setupChanged();
  }

  /** Runs the units that match. Stages that take no time have finished when it returns. */
  input(event: CameraInputEvent): void {
    const streams: Task[][] = [];
    const sequence: Task[] = [];
    for (const unit of this.#units) {
      if (!listensTo(unit, event)) continue;
      const unitInput = inputFor(unit, event, this);
      if (unit.input.type.stream === 'held' && (!unitInput || unitInput.stream)) {
        const wasHeld = unit.held;
        unit.held = unitInput;
        // An action whose inputs do not add up runs once, on the press.
        if (wasHeld || repeats(unit)) continue;
      }
      if (!unitInput) continue;
      const tasks = unit.stages.map((stage) => ({ stage, unitInput }));
      if (unitInput.stream) streams.push(tasks);
      else sequence.push(...tasks);
    }
    const chains = sequence.length > 0 ? [...streams, sequence] : streams;
    const scheduler = this.#scheduler;
    try {
      scheduler.hold(this.#units.filter((unit) => unit.held && repeats(unit)));
      if (event?.type === 'click' && event.phase === 'start') scheduler.catchGlide();
      if (chains.length > 0) scheduler.start(triggerOf(event), chains);
    } finally {
      this.#notify();
    }
  }

  /** Runs the units whose input is a `call` of this name. */
  call(name: string, args?: object): void {
    this.input({ type: 'call', name, args });
  }

  /** Whether any unit would take this event. It changes nothing. @internal */
  accepts(event: CameraInputEvent): boolean {
    return this.#units.some((unit) => listensTo(unit, event) && readEvent(unit, event, this));
  }

  /** Lets time pass. A time that is not above zero does nothing. */
  advance(seconds: number): void {
    this.advances++;
    try {
      if (typeof seconds === 'number') this.#scheduler.advance(seconds);
    } finally {
      this.#notify();
    }
  }

  /** Sets the size of the view. A size that is negative or not finite is ignored. */
  resize(width: number, height: number): void {
    if (![width, height].every((side) => isNumber(side) && side >= 0 && side <= MAX_COORDINATE)) return;
    this.#motion.viewport = Object.freeze({ width, height });
    this.#setupChanged();
  }

  /** The world point under a point in view pixels. */
  toWorld(point: Vec2): Vec2 {
    checkPoint(point);
    const { shown, viewport } = this.#motion;
    return {
      x: shown.x + (point.x - viewport.width / 2) / shown.zoom,
      y: shown.y + (point.y - viewport.height / 2) / shown.zoom,
    };
  }

  /** Where a world point shows, in view pixels. */
  toScreen(point: Vec2): Vec2 {
    checkPoint(point);
    const { shown, viewport } = this.#motion;
    return {
      x: (point.x - shown.x) * shown.zoom + viewport.width / 2,
      y: (point.y - shown.y) * shown.zoom + viewport.height / 2,
    };
  }

  /** Calls the listener after `pose`, `active` or `room` has changed. Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    return this.#listeners.add(listener);
  }

  /** Shows an editor's pose until it is called with none. The camera goes on unseen meanwhile. @internal */
  showInstead(pose: CameraPose | undefined): void {
    this.#motion.editorPose = pose && Object.assign(new Pose(), pose);
    this.#motion.update();
    this.#notify();
  }

  #areaOf(data: unknown): Motion['area'] {
    return bind<CameraAreaType>(withBuiltInTypes(this.#types), 'camera-area', data);
  }

  #jumpTo(pose: Partial<CameraPose> | undefined): void {
    const { steady } = this.#motion;
    const { x, y, zoom } = withDefaults(pose, { ...steady });
    this.#scheduler.chains = [];
    this.#motion.jumpTo({ x, y, zoom: positiveOr(zoom, steady.zoom) });
  }

  #setupChanged(): void {
    this.#motion.show();
    this.#notify();
    this.setupListeners.emit();
  }

  #notify(): void {
    const { revision } = this.#motion;
    const { active, room } = this;
    if (revision === this.#notifiedRevision && active === this.#notifiedActive && room === this.#notifiedRoom) return;
    this.#notifiedRoom = room;
    this.#notifiedRevision = revision;
    this.#notifiedActive = active;
    this.#listeners.emit();
  }
}

function checkPoint(point: Vec2 | undefined): void {
  if (typeof point?.x !== 'number' || typeof point.y !== 'number') throw new TypeError('A point needs x and y.');
}
