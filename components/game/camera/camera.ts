import { ContextProvider } from '@lit/context';
import { css, type CSSResultGroup, type PropertyDeclarations, type PropertyValues } from '@lit/reactive-element';
import { html, type TemplateResult } from 'lit';
import { feedActions } from './input/action-input.js';
import { attachCameraInput } from './input/camera-input.js';
import type { KitType } from '../../core/model/kit-type.js';
import { fault, inBrief, say } from '../../core/model/message.js';
import type { Size } from '../../core/model/vector.js';
import { ProviderLink } from '../../core/provider-link.js';
import { baseStyles } from '../../core/styles/base.js';
import { Subscription } from '../../core/subscription.js';
import { inputContext } from '../input/context.js';
import type { InputMap } from '../input/model/input-map.js';
import { rigContext } from './context.js';
import { driveRig } from './drive-rig.js';
import { GzCameraChangeEvent } from './events.js';
import { CameraRig } from './model/camera-rig.js';
import { SlotElement } from './slot-element.js';

const NATIVE_CONTROLS = 'input, textarea, select, button, label, summary, a[href], dialog';

/**
 * Whether the camera leaves input on this element alone. An element of the kit says so with a static `keepsInput`.
 * Form controls and editors need not.
 */
function keepsInput(target: EventTarget): boolean {
  if (!(target instanceof HTMLElement)) return false;
  if ('keepsInput' in target.constructor) return Boolean(target.constructor.keepsInput);
  // Told by shape, since importing an editor's class would ship it in the game.
  const isEditor = target.localName.startsWith('gz-') && 'store' in target;
  return (
    isEditor || target.isContentEditable || 'formAssociated' in target.constructor || target.matches(NATIVE_CONTROLS)
  );
}

/** Reads a size such as "256 224". */
function readViewport(text: string): Size {
  const [width = 0, height = 0, ...rest] = String(text)
    .trim()
    .split(/\s*[\s,x×]\s*/)
    .map(Number);
  if (width > 0 && height > 0 && width + height < Infinity && rest.length === 0) return { width, height };
  throw fault(
    RangeError,
    say('{text} is not a size. Write a width and a height, such as "256 224".', { text: inBrief(text) }),
  );
}

/**
 * Provides one camera rig to the scenes and editors inside it. Its content box is the rig's view: it feeds the rig the
 * input there, and advances it while it has work.
 *
 * @element gz-camera
 * @slot - The game, its `<gz-camera-scene>` elements, and any editors.
 * @csspart base - The slot.
 * @csspart error - The message about a `viewport` or a `for` that cannot be used.
 * @cssstate error - A message is on show.
 * @fires gz-error - `viewport` or `for` cannot be used.
 * @fires {GzCameraChangeEvent} gz-camera-change - The pose or the size of the view has changed.
 */
export class GzCamera extends SlotElement {
  /** @internal A camera around this one leaves its input alone. */
  static readonly keepsInput = true;

  static override properties: PropertyDeclarations = {
    viewport: {},
    for: {},
    types: { attribute: false },
    rig: { attribute: false },
    inputMap: { attribute: false },
  };

  static override styles: CSSResultGroup = [
    baseStyles,
    css`
      :host {
        position: relative;
        display: block;
        overflow: clip;
      }
      .error {
        position: relative;
        z-index: 1;
      }
    `,
  ];

  /** The user's own types, for the rig. */
  types?: readonly KitType[];
  /** The game's own width and height, such as "256 224". The rig's view keeps that size, however large the element is. */
  viewport = '';
  /** The id of a `<gz-input>` to use before the nearest one above. */
  for = '';

  readonly #own = new CameraRig();
  #given?: CameraRig;
  #givenMap?: InputMap;
  #fixedSize?: Size;
  readonly #input = new ProviderLink(this, inputContext, () => this.requestUpdate());
  readonly #provider = new ContextProvider(this, { context: rigContext, initialValue: this.#own });
  readonly #subscription = new Subscription(
    this,
    () => this.rig,
    (rig) => this.#run(rig),
  );
  #feeding?: { readonly rig: CameraRig; readonly map: InputMap };
  readonly #actions = new Subscription(
    this,
    () => {
      const { rig, inputMap: map } = this;
      if (rig !== this.#feeding?.rig || map !== this.#feeding.map) this.#feeding = map && { rig, map };
      return this.#feeding;
    },
    ({ map, rig }) => feedActions(map, rig),
  );

  /** The rig in use: the one set here, else the element's own. */
  get rig(): CameraRig {
    return this.#given ?? this.#own;
  }

  set rig(rig: CameraRig | undefined) {
    this.#given = rig ?? undefined;
    this.#subscription.sync();
    this.#actions.sync();
    this.#provider.setValue(this.rig);
  }

  /** The map whose actions drive the `action` inputs: the one set here, else that of a `<gz-input>`. */
  get inputMap(): InputMap | undefined {
    return this.#givenMap ?? this.#input.value;
  }

  set inputMap(map: InputMap | null | undefined) {
    this.#givenMap = map ?? undefined;
  }

  /** Waits for the scenes and editors inside it too. */
  override get ready(): Promise<void> {
    return super.ready.then(async () => {
      await Promise.all([...this.querySelectorAll<SlotElement>('*')].map((element) => element.ready));
    });
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (this.types || changed.get('types')) this.rig.types = this.types ?? [];
    const { viewport } = this;
    if (changed.has('viewport'))
      this.attempt('viewport', 'viewport', () => (this.#fixedSize = viewport ? readViewport(viewport) : undefined));
  }

  protected override render(): TemplateResult {
    return html`${this.errorBox}${super.render()}`;
  }

  /** The observer's first report comes a frame later, and `ready` should mean that the rig knows its view. */
  protected override updated(): void {
    if (this.#fixedSize) return this.#fit(this.#fixedSize);
    const style = getComputedStyle(this);
    const inner = (side: number, before: string, after: string): number =>
      side - parseFloat(before) - parseFloat(after);
    const width = inner(this.clientWidth, style.paddingLeft, style.paddingRight);
    const height = inner(this.clientHeight, style.paddingTop, style.paddingBottom);
    const { viewport } = this.rig;
    // These sizes are rounded, and the observer's are not.
    if (Math.abs(width - viewport.width) >= 1 || Math.abs(height - viewport.height) >= 1) this.#fit({ width, height });
  }

  /** A camera that is hidden keeps its view, and so its pose. */
  #fit({ width, height }: Size): void {
    const { rig } = this;
    const differs = width !== rig.viewport.width || height !== rig.viewport.height;
    if (differs && width > 0 && height > 0) rig.resize(width, height);
  }

  #run(rig: CameraRig): () => void {
    let told: { pose?: object; viewport?: object } = {};
    const tell = (): void => {
      const { pose, viewport } = rig;
      if (pose === told.pose && viewport === told.viewport) return;
      told = { pose, viewport };
      this.dispatchEvent(new GzCameraChangeEvent(pose));
    };
    const resizes = new ResizeObserver(([entry]) => {
      this.#fit(this.#fixedSize ?? entry!.contentRect);
      // A new rig may have the right size already, and the game still has to hear of its pose.
      tell();
    });
    resizes.observe(this);
    const ignore = (event: Event): boolean => {
      const path = event.composedPath();
      const inside = path.slice(0, Math.max(0, path.indexOf(this)));
      // A button keeps the focus after a click, and has no use for the keys but those that press it.
      const passes = event instanceof KeyboardEvent && !/^( |Enter)$/.test(event.key);
      if (passes && inside[0] instanceof HTMLButtonElement) inside.shift();
      return event.defaultPrevented || inside.some(keepsInput);
    };
    const stops = [
      () => resizes.disconnect(),
      rig.subscribe(tell),
      rig.setupListeners.add(tell),
      attachCameraInput(this, rig, { ignore }),
      driveRig(rig),
    ];
    return () => stops.forEach((stop) => stop());
  }
}
