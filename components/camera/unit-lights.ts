import type { ReactiveController, ReactiveElement } from 'lit';
import { FrameTask } from '../foundation/frame-clock.js';
import type { EntryElement } from '../inspector/row-context.js';
import { runningUnits } from './model/activity.js';
import type { CameraRig } from './model/camera-rig.js';
import type { Stage } from './model/compile.js';

/** The seconds for which a unit stays lit after it has run, so that one which takes no time is seen. */
const AFTERGLOW = 0.25;

type LightsHost = ReactiveElement & { readonly rig: CameraRig; readonly path: string };

/** Lights the cards of the units that run, with no render of the inspector. It asks for frames only while one is lit. */
export class UnitLights implements ReactiveController {
  /** False while the rig runs a profile other than the one on the cards. */
  enabled = true;
  readonly #host: LightsHost;
  readonly #runs = new WeakMap<Stage, number>();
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

  hostDisconnected(): void {
    this.#task.cancel();
    this.#secondsLeft.clear();
    this.#show();
  }

  #step(seconds: number): boolean {
    const { rig, path } = this.#host;
    const light = (unit: number): unknown => this.enabled && this.#secondsLeft.set(`${path}/units/${unit}`, AFTERGLOW);
    for (const [unit, left] of this.#secondsLeft) {
      if (left > seconds) this.#secondsLeft.set(unit, left - seconds);
      else this.#secondsLeft.delete(unit);
    }
    for (const stage of rig.workings.units.flatMap(({ stages }) => stages)) {
      if (stage.runs !== (this.#runs.get(stage) ?? 0)) light(stage.label.unit);
      this.#runs.set(stage, stage.runs);
    }
    runningUnits(rig).forEach(light);
    this.#show();
    return this.#secondsLeft.size > 0;
  }

  #show(): void {
    const inspector = this.#host.shadowRoot?.querySelector('gz-inspector')?.shadowRoot;
    for (const card of inspector?.querySelectorAll('[part~=card]') ?? []) {
      const { row } = card.parentElement as EntryElement;
      card.part.toggle('lit', !!row && this.#secondsLeft.has(row.path));
    }
  }
}
