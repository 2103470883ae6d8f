import type { Vec2 } from '../../foundation/model/vector.js';
import type { Stage } from './compile.js';
import { EPSILON, readVector } from './fields.js';
import type { Motion } from './motion.js';
import type { CameraActionContext } from './types.js';

/** An input as a unit took it. */
export type Cue = Pick<CameraActionContext, 'stream' | 'at' | 'worldAt' | 'args'> & { readonly amount?: Vec2 };

export interface Task {
  readonly stage: Stage;
  readonly cue: Cue;
}

/** Stages that run one after another. */
interface Chain {
  readonly trigger: string;
  /** The task that waits in its delay. Without one, the chain waits for its animation. */
  delayed?: Task;
  /** The stage that animates, and the channels that it holds. */
  animating?: { readonly stage: Stage; readonly position: boolean; readonly zoom: boolean };
  secondsLeft: number;
  later: Task[];
}

const NO_AMOUNT: Vec2 = { x: 0, y: 0 };

/** Decides when each stage runs, and which one holds each channel. */
export class Scheduler {
  readonly #motion: Motion;
  readonly #step = { seconds: 0 };
  #chains: Chain[] = [];
  #busy = false;

  constructor(motion: Motion) {
    this.#motion = motion;
  }

  get active(): boolean {
    return this.#chains.length > 0 || this.#motion.active;
  }

  clear(): void {
    this.#chains = [];
  }

  /** Starts these chains side by side, in place of what the same trigger has left to do. */
  start(trigger: string, chains: readonly Task[][]): void {
    this.#chains = this.#chains.filter((chain) => {
      if (chain.trigger !== trigger) return true;
      chain.later = [];
      const stage = chain.delayed?.stage;
      return !stage || (stage.action.type.relative && !stage.isPost);
    });
    for (const later of chains) {
      this.#chains.push({ trigger, delayed: undefined, animating: undefined, secondsLeft: 0, later });
    }
    this.#runDue();
  }

  /** Goes from the end of one stage to the next, so that each starts at its own time whatever the frame rate. */
  advance(seconds: number): void {
    let left = seconds;
    while (left > 0 && this.active && !this.#busy) {
      const chains = this.#chains;
      let step = Infinity;
      for (let index = 0; index < chains.length; index++) step = Math.min(step, chains[index]!.secondsLeft);
      const isDue = step <= left + EPSILON;
      if (!isDue) step = left;
      for (let index = 0; index < chains.length; index++) chains[index]!.secondsLeft -= step;
      left -= step;
      this.#step.seconds = step;
      this.#motion.advance(this.#step);
      if (isDue) this.#runDue();
    }
  }

  /** A user's type that throws does not stop the other stages: the first error is thrown after the last has run. */
  #runDue(): void {
    // An action that calls the rig adds chains to the loop that is already running.
    if (this.#busy) return;
    this.#busy = true;
    const isDue = (chain: Chain): boolean => chain.secondsLeft <= EPSILON;
    const errors: unknown[] = [];
    let chain = this.#chains.find(isDue);
    while (chain) {
      try {
        this.#proceed(chain);
      } catch (error) {
        errors.push(error);
      }
      if (!isDue(chain) || !this.#chains.includes(chain)) chain = this.#chains.find(isDue);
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
    else this.#chains.splice(this.#chains.indexOf(chain), 1);
  }

  #act(chain: Chain, { stage, cue }: Task): void {
    const motion = this.#motion;
    const { type, fields } = stage.action;
    const input = cue.amount ?? type.amount?.(fields, cue.args);
    const amount = input ? filtered(stage, input, cue) : NO_AMOUNT;
    if (!amount) return this.#waitForEarlierRun(chain, stage);

    const { shown, viewport } = motion;
    const goal = type.goal(fields, { ...cue, amount, pose: { ...shown }, base: motion.baseFor(stage), viewport });
    // The action may have called `setProfile` or set the pose.
    if (!goal || !this.#chains.includes(chain)) return;
    const position = readVector(goal.position);
    const zoom = typeof goal.zoom === 'number' && goal.zoom > 0 ? goal.zoom : undefined;

    this.#takeChannels(position !== undefined, zoom !== undefined);
    // The zoom goes first, because a position is clamped at the goal zoom.
    if (zoom) motion.startZoom(zoom, readVector(goal.anchor), stage, position ? undefined : stage.area);
    if (position) motion.startMove(position, stage);
    chain.animating = { stage, position: position !== undefined, zoom: zoom !== undefined };
    chain.secondsLeft = stage.duration;
  }

  /** A chain that loses its channel drops its post action, and goes on with the next unit. */
  #takeChannels(position: boolean, zoom: boolean): void {
    for (const chain of this.#chains) {
      const holds = (position && chain.animating?.position) || (zoom && chain.animating?.zoom);
      if (!holds || chain.secondsLeft <= EPSILON) continue;
      chain.secondsLeft = 0;
      if (chain.later[0]?.stage.isPost) chain.later.shift();
    }
  }

  /** Input that a filter holds back leaves the stage's animation alone, and what follows waits for that to end. */
  #waitForEarlierRun(chain: Chain, stage: Stage): void {
    const earlier = this.#chains.find((other) => other.animating?.stage === stage && other.secondsLeft > EPSILON);
    if (earlier) earlier.later = chain.later.splice(0);
  }
}

/** What passes the stage's filter, or nothing when it holds everything back. */
function filtered({ filter, gatherer }: Stage, amount: Vec2, { stream }: Cue): Vec2 | undefined {
  if (!filter) return amount;
  const apply = (total: Vec2): Vec2 => readVector(filter.type.apply(filter.fields, total)) ?? NO_AMOUNT;
  const passed = filter.type.gathers ? gatherer.pass(amount, stream, apply) : apply(amount);
  return passed.x === 0 && passed.y === 0 ? undefined : passed;
}
