import type { ReactiveController, ReactiveElement } from 'lit';
import type { GameView } from '../../../core/overlay/game-view.js';
import { Subscription } from '../../../core/subscription.js';
import { FreeCameraInput } from './free-camera-input.js';

export interface FreeCameraSettings {
  /** Nothing while the game is to be left alone. */
  readonly view: GameView | undefined;
  readonly paused: boolean;
}

/** Lets the user pan and zoom a game's view. The game gets its camera back when it resumes, or when the view is taken away. */
export class FreeCameraController implements ReactiveController {
  readonly #settings: () => FreeCameraSettings;
  #input?: FreeCameraInput;
  #wasPaused = false;

  /** @param settings It is read at each update of the host. */
  constructor(host: ReactiveElement, settings: () => FreeCameraSettings) {
    this.#settings = settings;
    host.addController(this);
    new Subscription(
      host,
      () => settings().view,
      (view) => {
        const options = { isPaused: () => settings().paused, toggled: () => host.requestUpdate() };
        this.#input = view.freeCamera && new FreeCameraInput(view, view.freeCamera, options);
        return () => {
          this.#input?.stop();
          this.#input = undefined;
        };
      },
    );
  }

  /** Whether the game is drawn from where the user has moved to. The host is updated when that changes. */
  get isFree(): boolean {
    return this.#input?.isFree ?? false;
  }

  release(): void {
    this.#input?.release();
  }

  hostUpdate(): void {
    const { paused } = this.#settings();
    if (this.#wasPaused && !paused) this.release();
    this.#wasPaused = paused;
  }
}
