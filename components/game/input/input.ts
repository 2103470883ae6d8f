import { ContextProvider } from '@lit/context';
import { css, html, type CSSResultGroup, type PropertyDeclarations, type PropertyValues } from 'lit';
import { GzElement } from '../../core/element.js';
import { InlineJson } from '../../core/load/inline-json.js';
import { JsonRequest } from '../../core/load/json-request.js';
import { JsonProperty } from '../../core/load/json-property.js';
import type { Wording } from '../../core/model/message.js';
import { baseStyles } from '../../core/styles/base.js';
import { Subscription } from '../../core/subscription.js';
import { inputContext } from './context.js';
import { feedMap } from './devices/feed-map.js';
import { emptyMap, type InputMap } from './model/input-map.js';
import type { InputMapData } from './model/read-actions.js';
import { persistOverrides } from './stored-overrides.js';

/**
 * Feeds an input map from the keyboard, the mouse and gamepads, and provides it to the elements inside.
 *
 * @element gz-input
 * @slot - Any content, and optionally the input map in a `<script type="application/json">`.
 * @csspart base - The slot.
 * @csspart error - The message about an input map or stored controls that cannot be read.
 * @cssstate error - A message is on show.
 * @fires {GzErrorEvent} gz-error - The input map or the stored controls cannot be read or written.
 */
export class GzInput extends GzElement {
  static override properties: PropertyDeclarations = {
    src: {},
    value: {},
    player: { type: Number },
    persist: {},
    inputMap: { attribute: false },
  };

  static override styles: CSSResultGroup = [
    baseStyles,
    css`
      :host {
        display: block;
      }
    `,
  ];

  /** The URL of the input map's file. */
  src = '';
  /** Takes only this player's gamepad, counted from 1. Without it, every pad counts. */
  player?: number;
  /** The key under which the browser keeps the player's changes to the bindings. All tabs with that key share them. */
  persist = '';

  readonly #own = emptyMap();
  #given?: InputMap;
  #value?: InputMapData;
  /** Counts the maps that were offered, so that a text which is parsed late cannot replace a newer map. */
  readonly #data = new JsonProperty(this, 'data');
  /** The key whose overrides the map holds. */
  #persisted = '';
  readonly #request = new JsonRequest(this, 'data');
  readonly #provider = new ContextProvider(this, { context: inputContext, initialValue: this.#own });
  readonly #feeding = new Subscription(this, () => this.inputMap, feedMap);
  readonly #saving = new Subscription(
    this,
    () => (this.persist && this.persist === this.#persisted ? this.inputMap : undefined),
    (map) => persistOverrides(map, this.persist, (problem) => this.#reportStorage(problem)),
  );

  constructor() {
    super();
    new InlineJson(this, { 'application/json': (text) => this.#offer(text, 'The inline JSON') });
  }

  /** The map in use: the one set here, else the element's own. That one stays the same object when its file loads. */
  get inputMap(): InputMap {
    return this.#given ?? this.#own;
  }

  set inputMap(map: InputMap | null | undefined) {
    this.attempt('inputMap', 'inputMap', () => {
      if (map && !map.inputs) throw new TypeError('This is not an InputMap. Use new InputMap(data), or set "value".');
      this.#given = map ?? undefined;
    });
    this.#feeding.sync();
    this.#saving.sync();
    this.#provider.setValue(this.inputMap);
  }

  /** The input map's data, without the player's changes. It takes an object or JSON text. */
  get value(): InputMapData | undefined {
    return this.#value;
  }

  set value(value: InputMapData | string | null | undefined) {
    if (value !== null && value !== undefined) this.#offer(value, 'value');
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('src')) {
      if (this.src) this.#request.load(this.src, (data) => this.#load(data));
      else if (changed.get('src')) this.#request.abort();
    }
    if (changed.has('player') || changed.has('inputMap')) this.attempt('player', 'player', () => this.#usePlayer());
    if (changed.has('persist')) this.#switchKey();
  }

  protected override render(): unknown {
    return html`${this.renderError()}<slot part="base"></slot>`;
  }

  #usePlayer(): void {
    const { player = null, inputMap } = this;
    if (player !== null && !(Number.isInteger(+player) && player >= 1)) {
      throw new RangeError('It must be a whole number, from 1 for the first gamepad.');
    }
    inputMap.player = Number(player);
    // A later player's prompts should not start with the first player's keys.
    if (inputMap.player > 1 && inputMap.lastDevice !== 'keyboard') inputMap.device = 'gamepad';
  }

  #switchKey(): void {
    this.#saving.sync();
    this.clearError('persist');
    // One player's controls must not be stored under the next player's key.
    if (this.#persisted && this.#persisted !== this.persist) this.inputMap.reset();
    this.#persisted = this.persist;
    this.#saving.sync();
  }

  #reportStorage(problem?: Wording): void {
    if (problem) this.showError(problem, 'persist', 'persist');
    else this.clearError('persist');
  }

  #load(data: unknown): void {
    this.#own.load(data);
    this.#value = data as InputMapData;
  }

  #offer(data: InputMapData | string, source: string): void {
    this.#request.abort();
    this.#data.take(source, data, (parsed) => this.#load(parsed));
  }
}
