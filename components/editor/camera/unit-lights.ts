import type { ReactiveController, ReactiveElement } from 'lit';
import { FrameTask } from '../../core/frame-clock.js';
import { runningUnits } from './model/activity.js';
import type { CameraRig } from '../../game/camera/model/camera-rig.js';

/** The seconds for which a unit stays lit after it has run, so that one which takes no time is seen. */
const AFTERGLOW = 0.25;

type LightsHost = ReactiveElement & { readonly rig: CameraRig; readonly path: string };

/** Lights the cards of the units that run, with no render of the inspector. It asks for frames only while one is lit. */
export class UnitLights implements ReactiveController {
  /** False while the rig runs a profile other than the one on the cards. */
  enabled = true;
  readonly #host: LightsHost;
  /** By the path of the unit. */
  readonly #secondsLeft = new Map<string, number>();
  readonly #task = new FrameTask((seconds) => this.#step(seconds));

  constructor(host: LightsHost) {
    this.#host = host;
    host.addController(this);
  }

  /** Call it when the rig has changed. */
  wake(): void {
    this.#task.request();
  }

  /** Call it when the unit of this index has run. */
  light(unit: number): void {
    if (!this.enabled) return;
    this.#secondsLeft.set(`${this.#host.path}/units/${unit}`, AFTERGLOW);
    this.wake();
  }

  hostDisconnected(): void {
    this.#task.cancel();
    this.#secondsLeft.clear();
    this.#show();
  }

  #step(seconds: number): boolean {
    for (const [unit, left] of this.#secondsLeft) {
      if (left > seconds) this.#secondsLeft.set(unit, left - seconds);
      else this.#secondsLeft.delete(unit);
    }
    runningUnits(this.#host.rig).forEach((unit) => this.light(unit));
    this.#show();
    return this.#secondsLeft.size > 0;
  }

  #show(): void {
    this.#host.shadowRoot?.querySelector('gz-inspector')?.lightCards(this.#secondsLeft);
  }
}
