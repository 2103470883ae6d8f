import type { Vec2 } from '../../../core/model/vector.js';
import { Listeners } from '../../../core/model/listeners.js';
import { clamp } from '../../../core/model/numbers.js';
import { MAX_DELAY } from '../../../formats/camera/profile-defaults.js';
import { MAX_SECONDS, TICK, type Stage, type Unit, type UnitInput } from './compile.js';
import { EPSILON, readVector } from './fields.js';
import type { Motion } from './motion.js';
import type { RoomChanger } from './room-changer.js';
import type { Steering } from './steering.js';
import { GLIDE_HALF_LIVES } from './tween.js';
import type { CameraGoal, CameraPose } from './types.js';

export interface Task {
  readonly stage: Stage;
  readonly unitInput: UnitInput;
}

/** What an action made of its input. */
interface ActionReport {
  readonly stage: Stage;
  readonly base: CameraPose;
  /** The input's size before the filter. */
  readonly input?: Vec2;
  readonly goal?: CameraGoal;
  /** The goal that another size would have given. */
  goalFor(amount: Vec2): CameraGoal | undefined;
}

/** Stages that run one after another. */
interface Chain {
  readonly trigger: string;
  /** The task that waits in its delay. Without one, the chain waits for its animation. */
  delayed?: Task;
  /** The stage that animates, and the channels that it holds. */
  animating?: { readonly stage: Stage; readonly channels: number };
  secondsLeft: number;
  later: Task[];
}

const NO_AMOUNT: Vec2 = { x: 0, y: 0 };

/** The bits of a set of channels. */
const POSITION = 1;
const ZOOM = 2;
const SHAKE = 4;

/** One `advance` goes tick by tick for this long at most, and through the rest in larger steps. */
const MAX_TICKS = 6000;

/** Enough of the longest `advance` for all units to run in turn, and for the camera to settle after them. */
const FINISH_ROUNDS = 8;

const isDue = (chain: Chain): boolean => chain.secondsLeft <= EPSILON;

/** Decides when each stage runs, and which one holds each channel. */
export class Scheduler {
  /** The units whose input is held, and whose action repeats in each tick. */
  holds: readonly Unit[] = [];
  chains: Chain[] = [];
  /** Told of each action that has run. */
  readonly acted = new Listeners<ActionReport>();
  readonly #steering: Steering;
  readonly #motion: Motion;
  readonly #rooms: RoomChanger;
  /** The current step, its share of what was left of the `advance`, what is left now, and the time to the next tick. */
  readonly #step = { seconds: 0, share: 0, left: 0, untilTick: 0 };
  #busy = false;

  constructor(steering: Steering, rooms: RoomChanger) {
    this.#rooms = rooms;
    this.#steering = steering;
    this.#motion = steering.motion;
  }

  get active(): boolean {
    const isRunning = this.chains.length + this.holds.length > 0;
    return isRunning || this.#motion.active || this.#steering.active || this.#rooms.active;
  }

  hold(units: readonly Unit[]): void {
    if (this.holds.length === 0 && units.length > 0) this.#step.untilTick = 0;
    this.holds = units;
  }

  /** Ends a glide where it is, as a finger that lands on a map does. */
  catchGlide(): void {
    const { positionTween } = this.#motion;
    if (!positionTween.running || positionTween.timing?.easing !== 'glide') return;
    positionTween.stop();
    this.#motion.show();
    this.#takeChannels(POSITION);
    this.#runDue();
  }

  /** Starts these chains side by side, in place of what the same trigger has left to do. */
  start(trigger: string, chains: readonly Task[][]): void {
    this.chains = this.chains.filter((chain) => {
      if (chain.trigger !== trigger) return true;
      chain.later = [];
      const stage = chain.delayed?.stage;
      return !stage || (stage.action.type.relative && !stage.isPost);
    });
    for (const later of chains) {
      this.chains.push({ trigger, delayed: undefined, animating: undefined, secondsLeft: 0, later });
    }
    this.#runDue();
  }

  /** Goes from the end of one stage to the next, so that each starts at its own time whatever the frame rate. */
  advance(seconds: number): void {
    // An action that advances the rig would corrupt the current step.
    if (this.#busy) return;
    const step = this.#step;
    step.left = Math.min(seconds, MAX_SECONDS * 100);
    const rooms = this.#rooms;
    if (step.left > 0) rooms.begin(step);
    for (let ticks = 0; step.left > 0 && this.active;) {
      const ticking = ticks < MAX_TICKS && (this.holds.length > 0 || this.#steering.active);
      if (ticking && step.untilTick <= EPSILON) {
        ticks++;
        step.untilTick = TICK;
        if (this.holds.length > 0) this.#repeatHolds();
      }
      const { chains } = this;
      step.seconds = Math.min(ticking ? step.untilTick : step.left, rooms.secondsLeft);
      for (let index = 0; index < chains.length; index++) {
        step.seconds = Math.min(step.seconds, chains[index]!.secondsLeft);
      }
      if (step.seconds > step.left - EPSILON) step.seconds = step.left;
      step.share = step.seconds / step.left;
      step.left -= step.seconds;
      step.untilTick -= step.seconds;
      for (let index = 0; index < chains.length; index++) chains[index]!.secondsLeft -= step.seconds;
      this.#steering.advance(step);
      rooms.advance(step);
      if (chains.some(isDue)) this.#runDue();
    }
  }

  /** Lets everything run to its end, but for the inputs that are held. */
  finish(): void {
    const { holds } = this;
    this.holds = [];
    try {
      for (let round = 0; round < FINISH_ROUNDS && this.active; round++) this.advance(Infinity);
    } finally {
      this.holds = holds;
    }
  }

  #repeatHolds(): void {
    for (const { stages, held } of this.holds) {
      this.start(`held/${stages[0]!.unit}`, [stages.map((stage) => ({ stage, unitInput: held! }))]);
    }
  }

  /** A user's type that throws does not stop the other stages: the first error is thrown after the last has run. */
  #runDue(): void {
    // An action that calls the rig adds chains to the loop that is already running.
    if (this.#busy) return;
    this.#busy = true;
    const errors: unknown[] = [];
    let chain = this.chains.find(isDue);
    while (chain) {
      try {
        this.#proceed(chain);
      } catch (error) {
        errors.push(error);
      }
      if (!isDue(chain) || !this.chains.includes(chain)) chain = this.chains.find(isDue);
    }
    this.#busy = false;
    if (errors.length > 0) throw errors[0];
  }

  #proceed(chain: Chain): void {
    const task = chain.delayed;
    chain.delayed = chain.animating = undefined;
    if (task) return this.#act(chain, task);
    chain.delayed = chain.later.shift();
    if (chain.delayed) chain.secondsLeft = chain.delayed.stage.delay;
    else this.chains.splice(this.chains.indexOf(chain), 1);
  }

  #act(chain: Chain, { stage, unitInput }: Task): void {
    const motion = this.#motion;
    const steering = this.#steering;
    const { type, fields } = stage.action;
    const base = motion.baseFor(stage);
    const pose = { ...motion.steady };
    const { viewport } = motion;
    const target = (name: string): Vec2 | undefined => readVector(steering.find(name)?.next);
    const goalFor = (amount: Vec2): CameraGoal | undefined =>
      type.aim ? steering.goalOf(stage) : type.goal(fields, { ...unitInput, amount, pose, base, viewport, target });

    const size = unitInput.amount ?? type.amount?.(fields, unitInput.args);
    const amount = size ? filtered(stage, size, unitInput) : NO_AMOUNT;
    const goal = amount && goalFor(amount);
    if (!amount) this.#waitForEarlierRun(chain, stage);
    // The action may have called `setProfile` or set the pose.
    if (goal && this.chains.includes(chain)) this.#animate(chain, stage, goal);
    this.acted.emit({ stage, base, input: size, goal, goalFor });
  }

  #animate(chain: Chain, stage: Stage, goal: CameraGoal): void {
    const motion = this.#motion;
    const position = readVector(goal.position);
    const zoom = typeof goal.zoom === 'number' && goal.zoom > 0 ? goal.zoom : undefined;
    const timed: Stage = goal.halfLife
      ? { ...stage, easing: 'glide', duration: clamp(goal.halfLife, 0, MAX_DELAY) * GLIDE_HALF_LIVES }
      : stage;
    const channels = (position ? POSITION : 0) | (zoom ? ZOOM : 0) | (goal.offset ? SHAKE : 0);

    this.#takeChannels(channels);
    chain.animating = { stage, channels };
    chain.secondsLeft = timed.duration;
    // The zoom goes first, because a position is clamped at the goal zoom.
    if (zoom) motion.startZoom(zoom, readVector(goal.anchor), timed, position ? undefined : stage.area);
    if (position) motion.startMove(position, timed);
    if (goal.offset) {
      motion.shake = goal;
      motion.shakeTween.start(timed);
      motion.update();
    }
  }

  /** A chain that loses its channel drops its post action, and goes on with the next unit. */
  #takeChannels(channels: number): void {
    for (const chain of this.chains) {
      if (!(channels & (chain.animating?.channels ?? 0)) || chain.secondsLeft <= EPSILON) continue;
      chain.secondsLeft = 0;
      if (chain.later[0]?.stage.isPost) chain.later.shift();
    }
  }

  /** Input that a filter holds back leaves the stage's animation alone, and what follows waits for that to end. */
  #waitForEarlierRun(chain: Chain, stage: Stage): void {
    const earlier = this.chains.find((other) => other.animating?.stage === stage && other.secondsLeft > EPSILON);
    if (earlier) earlier.later = chain.later.splice(0);
  }
}

/** What passes the stage's filter, or nothing when it holds everything back. */
function filtered({ filter, gatherer }: Stage, amount: Vec2, { stream }: UnitInput): Vec2 | undefined {
  if (!filter) return amount;
  const apply = (total: Vec2): Vec2 => readVector(filter.type.apply(filter.fields, total)) ?? NO_AMOUNT;
  const passed = filter.type.gathers ? gatherer.pass(amount, stream, apply) : apply(amount);
  return passed.x === 0 && passed.y === 0 ? undefined : passed;
}
