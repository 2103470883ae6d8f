import {
  css,
  html,
  type CSSResultGroup,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { documentContext } from '../../core/context.js';
import { JsonRequest } from '../../core/load/json-request.js';
import { toSnapshot } from '../../core/model/snapshot/snapshot.js';
import type { CameraProfile } from '../../formats/camera-profile.js';
import { pageState } from '../../core/model/shared-state.js';
import type { Json } from '../../core/model/json.js';
import { valueAt } from '../../core/model/pointer.js';
import { ProviderLink } from '../../core/provider-link.js';
import { baseStyles } from '../../core/styles/base.js';
import { Subscription } from '../../core/subscription.js';
import { fault, say } from '../../core/model/message.js';
import { rigContext } from './context.js';
import { CameraRig } from './model/camera-rig.js';
import { checkProfile } from './model/check-profile.js';
import { scenesOf, type SceneEntry } from './model/scene-stack.js';
import { SlotElement } from './slot-element.js';

/** Numbers the scenes as they are attached. A scene may not know its rig yet, so the count belongs to the page. */
const attachments = /* @__PURE__ */ pageState('camera-scene-count@2', () => ({ count: 0 }));

/**
 * Holds a camera profile for the `<gz-camera>` above it. The scene attached last is active, and removing it restores
 * the one before.
 *
 * @element gz-camera-scene
 * @slot - Any content that comes and goes with the scene.
 * @csspart base - The slot.
 * @csspart error - The message about a profile that cannot be used.
 * @cssstate error - A message is on show.
 * @fires gz-error - The profile cannot be used. The last good one stays.
 */
export class GzCameraScene extends SlotElement {
  static override properties: PropertyDeclarations = {
    src: {},
    path: {},
    for: {},
    rig: { attribute: false },
    value: { converter: { fromAttribute: (text) => (text ? JSON.parse(text) : undefined) } },
  };

  static override styles: CSSResultGroup = [
    baseStyles,
    css`
      :host {
        display: contents;
      }
      .error {
        position: relative;
        z-index: 1;
      }
    `,
  ];

  /** The URL of a JSON file that holds the profile. */
  src = '';
  /** A JSON Pointer to the profile: in `value` or the file, else in the document above. */
  path = '';
  /** The ids of a camera or a document to use before the nearest ones above. */
  for = '';

  #value?: Json;
  #file?: Json;
  #entry: SceneEntry = { rank: 0 };
  /** What was last read, so that a fault is reported once. */
  #seen?: { path: string; root: Json | undefined };
  #loading = false;
  #givenRig?: CameraRig;
  #privateRig?: CameraRig;
  readonly #request = new JsonRequest(this, 'data');
  readonly #camera = new ProviderLink(this, rigContext, () => this.#rebind());
  readonly #document = new ProviderLink(this, documentContext, () => this.#rebind());
  readonly #membership = new Subscription(
    this,
    () => this.rig,
    (rig) => scenesOf(rig).add(this.#entry),
  );
  readonly #edits = new Subscription(
    this,
    () => this.#document.value,
    (store) => store.watch(() => this.#read()),
  );

  /** The rig that it gives its profile to: the one set here, else a camera's, else its own. */
  get rig(): CameraRig {
    return this.#givenRig ?? this.#camera.value ?? (this.#privateRig ??= new CameraRig());
  }

  set rig(rig: CameraRig | undefined) {
    this.#givenRig = rig ?? undefined;
    this.#rebind();
  }

  /** The scene's own data, or its branch of the document above. */
  get value(): Json | undefined {
    return this.#own ?? (this.#entry.profile as Json | undefined);
  }

  set value(value: unknown) {
    this.attempt('data', 'value', () => {
      const snapshot = value === undefined || value === null ? undefined : toSnapshot(value, '', this.value);
      if (snapshot === undefined ? this.src : snapshot === this.value) return;
      this.#request.abort();
      this.#loading = false;
      this.#value = snapshot;
      this.#file = undefined;
      // `path` may be the next thing that is set.
      this.requestUpdate();
    });
  }

  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    this.attempt(`@${name}`, name, () => super.attributeChangedCallback(name, old, text));
  }

  override connectedCallback(): void {
    this.#entry = { ...this.#entry, rank: ++attachments().count };
    super.connectedCallback();
    this.#read();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('src') && (this.src || changed.get('src'))) this.#load();
    this.#read();
  }

  protected override render(): TemplateResult {
    return html`${this.errorBox}${super.render()}`;
  }

  get #own(): Json | undefined {
    return this.#file === undefined ? this.#value : this.#file;
  }

  #load(): void {
    this.#loading = Boolean(this.src);
    if (!this.src) {
      this.#file = undefined;
      return this.#request.abort();
    }
    const ended = (): void => {
      this.#loading = false;
      this.#read();
    };
    this.#request.load(this.src, (value) => (this.#file = toSnapshot(value, '', this.#own)), ended);
  }

  #rebind(): void {
    this.#membership.sync();
    this.#edits.sync();
    this.#read();
  }

  #read(): void {
    if (!this.isConnected || this.#loading) return;
    const root = this.#own !== undefined || this.src ? this.#own : this.#document.value?.value;
    const path = this.path ?? '';
    if (this.#seen?.path === path && this.#seen.root === root) return;
    this.#seen = { path, root };
    this.attempt('profile', this.src || (this.path ? 'path' : 'value'), () => {
      const profile = valueAt(root, path);
      if (profile !== undefined) checkProfile(profile);
      // A shared document may lack the branch until its editor starts one.
      else if (this.#own !== undefined) throw fault(ReferenceError, say('There is nothing at {+path}.', { path }));
      else if (this.src) return;
      this.#hold(profile as CameraProfile | undefined);
    });
  }

  #hold(profile: CameraProfile | undefined): void {
    const entry = this.#entry;
    if (profile === entry.profile) return;
    // An editor's profile outlasts the scene's first, so that it does not matter which file arrives first.
    if (entry.profile || this.#own === undefined) entry.tuned = undefined;
    entry.profile = profile;
    scenesOf(this.rig).update();
  }
}
