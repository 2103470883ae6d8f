import type { ReactiveController } from 'lit';
import type { GzElement } from '../../core/element.js';
import { fault, say } from '../../core/model/message.js';
import { ProviderLink } from '../../core/provider-link.js';
import { Subscription } from '../../core/subscription.js';
import { inputContext } from './context.js';
import { listenToControls, pageControls, type ControlEvent, type ControlListening } from './devices/controls.js';
import type { InputDevice } from './model/bindings.js';
import type { InputMap } from './model/input-map.js';
import type { InputAction } from './model/read-actions.js';

type InputHost = GzElement & { for: string };

export interface InputLinkOptions {
  /** The host's own map, which wins over any provider's. */
  readonly own?: () => InputMap | null | undefined;
  /** Hears each press and release, also with no map. */
  readonly control?: (event: ControlEvent) => void;
  /** The map is blocked while this returns true. It is read on each update, and by `sync`. */
  readonly blocks?: () => boolean;
  /** The action that the host names. One that the map lacks is shown as an error. */
  readonly action?: () => string | null | undefined;
  /** The type that this action must have. */
  readonly type?: InputAction['type'];
}

/** Connects an element to the player's input: it finds the input map, and hears the controls. */
export class InputLink implements ReactiveController {
  readonly #host: InputHost;
  readonly #options: InputLinkOptions;
  readonly #provider: ProviderLink<InputMap>;
  readonly #subscriptions: Subscription<InputMap>[];
  #listening?: ControlListening;
  #stopWatchingDevice?: () => void;
  /** What the action was last checked against, so that a fault is reported once. */
  #checked: unknown[] = [];

  constructor(host: InputHost, options: InputLinkOptions = {}) {
    this.#host = host;
    this.#options = options;
    const render = (): void => host.requestUpdate();
    this.#provider = new ProviderLink(host, inputContext, () => {
      this.sync();
      render();
    });
    const follow = (map: InputMap): (() => void) => {
      const stops = [pageControls().relay(map), map.subscribe(render)];
      return () => stops.forEach((stop) => stop());
    };
    const blockedMap = (): InputMap | undefined => (options.blocks?.() ? this.map : undefined);
    this.#subscriptions = [
      new Subscription(host, () => this.map, follow),
      new Subscription(host, blockedMap, (map) => map.block()),
    ];
    host.addController(this);
  }

  get map(): InputMap | undefined {
    return this.#options.own?.() ?? this.#provider.value;
  }

  get device(): InputDevice {
    return this.map?.device ?? pageControls().device;
  }

  /** The action that the host names, if the map has it. */
  get action(): InputAction | undefined {
    const name = this.#options.action?.();
    return this.map?.actions.find((action) => action.name === name);
  }

  /** Follows a change of `own` or `blocks` now. Otherwise that happens at the host's next update. */
  sync(): void {
    for (const subscription of this.#subscriptions) subscription.sync();
  }

  /** Lets the host hear the controls before all other listeners. */
  raise(): void {
    this.#listening?.raise();
  }

  hostConnected(): void {
    this.#listening = listenToControls(
      (event) => this.#options.control?.(event),
      // The subscription relays the map, since it may change.
      () => this.#listening && this.map,
    );
    this.#stopWatchingDevice = pageControls().deviceChanges.add(() => this.#host.requestUpdate());
  }

  hostDisconnected(): void {
    this.#listening?.stop();
    this.#listening = undefined;
    this.#stopWatchingDevice?.();
  }

  hostUpdate(): void {
    const { map, action } = this;
    const { type } = this.#options;
    const name = this.#options.action?.();
    const subject = [name, map, map?.isLoading, action?.type];
    if (subject.every((value, index) => value === this.#checked[index])) return;
    this.#checked = subject;
    this.#host.attempt('action', 'action', () => {
      // This throws for an action that the map lacks, and names those that it has.
      if (name) map?.stateOf(name);
      if (!action || !type || action.type === type) return;
      const message = '"{name}" is a {actual} action. Name a {type} action.';
      throw fault(TypeError, say(message, { name: action.name, actual: action.type, type }));
    });
  }
}
