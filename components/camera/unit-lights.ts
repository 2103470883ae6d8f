import type { ReactiveController, ReactiveElement } from 'lit';
import { FrameTask } from '../foundation/frame-clock.js';
import { runningUnits } from './model/activity.js';
import type { CameraRig } from './model/camera-rig.js';
import type { Stage } from './model/compile.js';

/** The seconds for which a unit stays lit after it has run, so that one which takes no time is seen. */
const AFTERGLOW = 0.25;

/** Knows which of a rig's units to light. It asks for frames only while one is lit. */
export class UnitLights implements ReactiveController {
  /** The units' indexes. It is a new list only when they have changed. */
  lit: readonly number[] = [];
  readonly #host: ReactiveElement & { readonly rig: CameraRig };
  readonly #runs = new WeakMap<Stage, number>();
  readonly #secondsLeft = new Map<number, number>();
  readonly #task = new FrameTask((seconds) => this.#step(seconds));

  constructor(host: ReactiveElement & { readonly rig: CameraRig }) {
    this.#host = host;
    host.addController(this);
  }

  /** Call it when the rig has changed. */
  wake(): void {
    this.#task.request();
  }

  hostDisconnected(): void {
    this.#task.cancel();
  }

  #step(seconds: number): boolean {
    const { rig } = this.#host;
    for (const [unit, left] of this.#secondsLeft) {
      if (left > seconds) this.#secondsLeft.set(unit, left - seconds);
      else this.#secondsLeft.delete(unit);
    }
    for (const stage of rig.workings.units.flatMap(({ stages }) => stages)) {
      if (stage.runs !== (this.#runs.get(stage) ?? 0)) this.#secondsLeft.set(stage.label.unit, AFTERGLOW);
      this.#runs.set(stage, stage.runs);
    }
    for (const unit of runningUnits(rig)) this.#secondsLeft.set(unit, AFTERGLOW);

    const lit = [...this.#secondsLeft.keys()].sort();
    if (lit.join() !== this.lit.join()) {
      this.lit = lit;
      this.#host.requestUpdate();
    }
    return lit.length > 0;
  }
}
