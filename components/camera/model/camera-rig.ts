import type { CameraProfile } from '../../formats/camera-profile.js';
import { checkFormat } from '../../foundation/model/format.js';
import type { KitType } from '../../foundation/model/kit-type.js';
import { Listeners } from '../../foundation/model/listeners.js';
import type { Size, Vec2 } from '../../foundation/model/vector.js';
import { bind, compileUnits, withBuiltInTypes, type Unit } from './compile.js';
import { EPSILON, isNumber, positiveOr, readVector, withDefaults } from './fields.js';
import { MAX_COORDINATE, Motion } from './motion.js';
import { Scheduler, type Cue, type Task } from './scheduler.js';
import type { CameraAreaType, CameraFields, CameraInputEvent, CameraPose, CameraReading } from './types.js';

export interface CameraRigOptions {
  readonly profile?: CameraProfile;
  /** The size of the view, in view pixels. */
  readonly viewport?: Size;
  /** By default (0, 0, 1). */
  readonly pose?: Partial<CameraPose>;
  /** Further inputs, actions, filters and areas. Types of other kinds are ignored. */
  readonly types?: readonly KitType[];
}

/** @internal Throws, naming the cause, for data of another format or a newer version. */
export function checkProfile(data: unknown): void {
  checkFormat(data, 'gizmokit/camera-profile', 1);
}

/** A 2D camera that answers input as a profile says. It owns no clock: call `advance` while it is `active`. */
export class CameraRig {
  /** @internal Counts the calls of `advance`, so that a clock can tell when another one drives the rig. */
  advances = 0;
  /** @internal Told when the profile or the viewport has been set, which `subscribe` does not report. */
  readonly setupListeners = new Listeners();
  readonly #motion = new Motion();
  readonly #scheduler = new Scheduler(this.#motion);
  readonly #listeners = new Listeners();
  #profile: CameraProfile = {};
  #types: readonly KitType[];
  #units: readonly Unit[] = [];
  /** The snapshot is made when it is read, so that `advance` allocates nothing. */
  #snapshot?: { readonly pose: CameraPose; readonly revision: number };
  #toldRevision = 0;
  #toldActive = false;

  constructor({ profile = {}, viewport, pose, types = [] }: CameraRigOptions = {}) {
    this.#types = types;
    if (viewport) this.resize(viewport.width, viewport.height);
    if (pose) this.pose = pose;
    this.setProfile(profile);
  }

  /** A snapshot of the pose on display. Setting it cancels everything; a member that is missing or unusable is kept. */
  get pose(): CameraPose {
    const { shown, revision } = this.#motion;
    if (this.#snapshot?.revision !== revision) this.#snapshot = { pose: Object.freeze({ ...shown }), revision };
    return this.#snapshot.pose;
  }

  set pose(pose: Partial<CameraPose>) {
    const { x, y, zoom } = withDefaults(pose, this.pose);
    this.#scheduler.clear();
    this.#motion.jumpTo({ x, y, zoom: positiveOr(zoom, this.pose.zoom) });
    this.#notify();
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

  /** The names of the calls that it answers. @internal */
  get callNames(): string[] {
    const names = this.#units.map(({ input }) => (input.type.type === 'call' ? String(input.fields.name) : ''));
    return [...new Set(names)].filter(Boolean);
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

  /** Cancels everything and keeps the pose, within the new area. Throws for another format or a newer version. */
  setProfile(profile: CameraProfile): void {
    checkProfile(profile);
    const types = withBuiltInTypes(this.#types);
    this.#profile = profile;
    this.#units = compileUnits(types, profile.units);
    this.#motion.area = bind<CameraAreaType>(types, 'camera-area', profile.area);
    this.#scheduler.clear();
    this.#motion.jumpTo(this.pose);
    this.#notify();
    this.setupListeners.emit();
  }

  /** Runs the units that match. Stages that take no time have finished when it returns. */
  input(event: CameraInputEvent): void {
    const streams: Task[][] = [];
    const sequence: Task[] = [];
    for (const unit of this.#units) {
      const cue = this.#cueFor(unit, event);
      if (!cue) continue;
      const tasks = unit.stages.map((stage) => ({ stage, cue }));
      if (cue.stream) streams.push(tasks);
      else sequence.push(...tasks);
    }
    const chains = sequence.length > 0 ? [...streams, sequence] : streams;
    if (chains.length === 0) return;
    try {
      this.#scheduler.start(triggerOf(event), chains);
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
    return this.#units.some((unit) => read(unit, event));
  }

  /** Lets time pass. A time that is not above zero does nothing. */
  advance(seconds: number): void {
    this.advances++;
    try {
      this.#scheduler.advance(seconds);
    } finally {
      this.#notify();
    }
  }

  /** Sets the size of the view. A size that is negative or not finite is ignored. */
  resize(width: number, height: number): void {
    if (![width, height].every((side) => isNumber(side) && side >= 0 && side <= MAX_COORDINATE)) return;
    this.#motion.viewport = Object.freeze({ width, height });
    this.#motion.show();
    this.#notify();
    this.setupListeners.emit();
  }

  /** The world point under a point in view pixels. */
  toWorld(point: Vec2): Vec2 {
    const { shown, viewport } = this.#motion;
    return {
      x: shown.x + (point.x - viewport.width / 2) / shown.zoom,
      y: shown.y + (point.y - viewport.height / 2) / shown.zoom,
    };
  }

  /** Where a world point shows, in view pixels. */
  toScreen(point: Vec2): Vec2 {
    const { shown, viewport } = this.#motion;
    return {
      x: (point.x - shown.x) * shown.zoom + viewport.width / 2,
      y: (point.y - shown.y) * shown.zoom + viewport.height / 2,
    };
  }

  /** Calls the listener after `pose` or `active` has changed. Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    return this.#listeners.add(listener);
  }

  /** Returns nothing where the event does not match, or a stream has not gathered enough yet. */
  #cueFor(unit: Unit, event: CameraInputEvent): Cue | undefined {
    const reading = read(unit, event);
    if (!reading) return undefined;
    const { stream } = unit.input.type;
    const at = readVector(reading.at);
    const cue = { stream, at, worldAt: at && this.toWorld(at), args: reading.args ?? {} };
    if (!stream) return cue;

    const size = readVector(reading.amount);
    const reaches = ({ x, y }: Vec2): boolean => Math.hypot(x, y) >= unit.minDelta - EPSILON;
    const amount = size && unit.gatherer.pass(size, stream, (total) => (reaches(total) ? total : { x: 0, y: 0 }));
    return amount && reaches(amount) ? { ...cue, amount } : undefined;
  }

  #notify(): void {
    const { revision } = this.#motion;
    const { active } = this;
    if (revision === this.#toldRevision && active === this.#toldActive) return;
    this.#toldRevision = revision;
    this.#toldActive = active;
    this.#listeners.emit();
  }
}

function read({ input: { type, fields } }: Unit, event: CameraFields | undefined): CameraReading | undefined {
  return event && event.type === (type.event ?? type.type) ? type.read(fields, event) : undefined;
}

function triggerOf({ type, button, phase, name }: CameraFields): string {
  return [type, button ?? 'left', phase ?? 'end', name].join('/');
}
