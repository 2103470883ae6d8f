import { html, type CSSResultGroup, type PropertyDeclarations, type PropertyValues } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { GzElement } from '../../../core/element.js';
import { JsonRequest } from '../../../core/load/json-request.js';
import { JsonProperty } from '../../../core/load/json-property.js';
import { isObject, jsonEqual } from '../../../core/model/json.js';
import { baseStyles } from '../../../core/styles/base.js';
import { Subscription } from '../../../core/subscription.js';
import { InputLink } from '../../input/input-link.js';
import { lookStyles } from '../look.styles.js';
import { Navigation } from '../navigation/navigation.js';
import { SavedSettings } from './model/saved-settings.js';
import { readSettings, type Setting, type SettingValue } from './model/settings-schema.js';
import { renderSetting, valueIn } from './setting-rows.js';
import { settingsStorage, watchSettings } from './settings-storage.js';
import { listStyles, settingsStyles } from './settings.styles.js';
import { strings } from './strings.js';

export type SettingsValue = Readonly<Record<string, SettingValue>>;

/**
 * A player's settings screen, made from a flat JSON Schema.
 *
 * @element gz-settings
 * @csspart base - The list.
 * @csspart caption - The heading of an `x-group`.
 * @csspart row - One setting.
 * @csspart label - A setting's title.
 * @csspart description - A setting's description.
 * @csspart track - The track of a toggle or a slider.
 * @csspart fill - The filled part of a slider.
 * @csspart thumb - The thumb of a toggle or a slider.
 * @csspart value - The value of a slider or a stepper.
 * @csspart previous - The arrow of a stepper to the choice before.
 * @csspart next - The arrow of a stepper to the choice after.
 * @csspart dots - The dots under the value of a stepper.
 * @csspart field - A text box.
 * @csspart error - The message about a schema or a save that cannot be read.
 * @cssstate error - A message is on show.
 * @fires {Event} input - The player is changing a setting.
 * @fires {Event} change - The player has changed a setting, here or in another tab, or `reset()` has.
 * @fires {GzErrorEvent} gz-error - The schema or the save cannot be read, or the save cannot be written.
 */
export class GzSettings extends GzElement {
  static override properties: PropertyDeclarations = {
    schema: {},
    schemaSrc: { attribute: 'schema-src' },
    value: {},
    persist: {},
    for: {},
  };

  static override styles: CSSResultGroup = [baseStyles, lookStyles, listStyles, settingsStyles];

  /** @internal A press on it does not move a `<gz-camera>` around it. */
  static readonly keepsInput = true;

  /** The URL of the schema's file. */
  schemaSrc = '';
  /** The key under which the browser keeps the player's settings. All tabs with that key share them. */
  persist = '';
  /** The id of the `<gz-input>` whose gamepad works it outside a menu, in place of the nearest one. */
  for = '';

  #schema?: object;
  #settings?: readonly Setting[];
  /** The values that the game started with. They come after the player's, and before the schema's defaults. */
  #initial = new Map<string, unknown>();
  #saved = new SavedSettings();
  /** The key that `#saved` belongs to. */
  #savedUnder = '';
  #reported = '';
  /** An edit that is under way. */
  #draft?: { key: string; value: unknown };
  #hasShownSettings = false;
  /** The last offer to each property, so that a text which is parsed late cannot replace a newer value. */
  readonly #givenSchema = new JsonProperty(this, 'schema');
  readonly #givenValue = new JsonProperty(this, 'value');
  readonly #request = new JsonRequest(this, 'schema');
  readonly #input: InputLink = new InputLink(this, { control: (event) => this.#navigation.hear(event) });
  readonly #navigation: Navigation = new Navigation(this, { input: this.#input });

  constructor() {
    super();
    const follow = (name: string): (() => void) => {
      if (name === this.#savedUnder) this.#reload();
      return watchSettings(name, () => this.#reload());
    };
    new Subscription(this, () => this.persist || undefined, follow);
  }

  /** A flat JSON Schema, as an object or as JSON text. */
  get schema(): object | undefined {
    return this.#schema;
  }

  set schema(schema: object | string | null | undefined) {
    if (!schema) return;
    this.#request.abort();
    this.#givenSchema.take('schema', schema, (data) => this.#useSchema(data));
  }

  /** Every setting, by its key. It takes an object or JSON text. At the start, what the player has stored wins over it. */
  get value(): SettingsValue {
    this.#openStorage();
    if (!this.#settings) return Object.fromEntries(this.#initial) as SettingsValue;
    return Object.fromEntries(this.#settings.map((setting) => [setting.key, this.#valueOf(setting)]));
  }

  set value(value: SettingsValue | string | null | undefined) {
    this.#givenValue.take('value', value ?? {}, (data) => {
      if (!isObject(data)) throw new TypeError('It must be an object, with an entry for each setting.');
      const given = new Map<string, unknown>(Object.entries(data));
      if (!this.#hasShownSettings) return void (this.#initial = given);
      this.#openStorage();
      const changes = new Map<string, unknown>();
      for (const setting of this.#settings!) {
        const { key, fits } = setting;
        const wanted = given.get(key);
        if (wanted !== this.#valueOf(setting)) changes.set(key, fits(wanted) ? wanted : undefined);
      }
      this.#save(changes);
    });
  }

  /** Puts every setting back to its default, and fires `change` if that changes any. */
  reset(): void {
    this.#announcing(() => {
      this.#initial.clear();
      this.#draft = undefined;
      this.#save(new Map(this.#settings?.map(({ key }) => [key, undefined])));
    });
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('schemaSrc')) {
      if (this.schemaSrc) this.#request.load(this.schemaSrc, (data) => this.#useSchema(data));
      else if (changed.get('schemaSrc')) this.#request.abort();
    }
    this.#openStorage();
    this.#hasShownSettings = this.#settings !== undefined;
    const { problem = '' } = this.#saved;
    if (String(problem) === this.#reported) return;
    this.#reported = String(problem);
    if (problem) this.showError(problem, 'persist', 'persist');
    else this.clearError('persist');
  }

  protected override render(): unknown {
    const shown = this.#settings?.filter(({ isHidden }) => !isHidden) ?? [];
    // Settings with no group come first, or they would seem to belong to the heading above them.
    const groups = [...new Set(['', ...shown.map(({ group }) => group)])];
    // A text that does not fit yet stays in its box while it is typed.
    const shownValue = (setting: Setting): SettingValue =>
      this.#draft?.key === setting.key ? (this.#draft.value as SettingValue) : this.#valueOf(setting);
    const rowsOf = (name: string): unknown =>
      repeat(
        shown.filter(({ group }) => group === name),
        ({ key }) => key,
        (setting) => renderSetting(setting, shownValue(setting), (event) => this.#edited(setting, event)),
      );
    return html`<div part="base" class="base">
      ${this.renderError()}
      ${groups.map((name) =>
        name
          ? html`<div class="group" role="group" aria-label=${name}>
              <div part="caption" class="caption" aria-hidden="true">${name}</div>
              ${rowsOf(name)}
            </div>`
          : rowsOf(name),
      )}
    </div>`;
  }

  #valueOf({ key, fits, fallback }: Setting): SettingValue {
    const draft = this.#draft?.key === key ? this.#draft.value : undefined;
    const candidates = [draft, this.#saved.get(key), this.#initial.get(key), fallback];
    return candidates.find((value) => value === fallback || fits(value)) as SettingValue;
  }

  #useSchema(schema: unknown): void {
    this.#settings = readSettings(schema);
    this.#schema = schema as object;
    this.requestUpdate();
  }

  #openStorage(): void {
    const name = this.persist || '';
    if (name === this.#savedUnder) return;
    this.#savedUnder = name;
    this.#saved = new SavedSettings(name ? settingsStorage(name) : undefined);
  }

  #save(changes: ReadonlyMap<string, unknown>): void {
    this.#saved.change(changes);
    this.requestUpdate();
  }

  #reload(): void {
    this.#announcing(() => this.#saved.load());
    this.requestUpdate();
  }

  /** Tells the game if some work changes the values that it has been shown. */
  #announcing(work: () => void): void {
    const before = this.value;
    work();
    if (!this.#hasShownSettings || jsonEqual(before, this.value)) return;
    this.#fire('input');
    this.#fire('change');
  }

  #fire(type: string): void {
    this.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
  }

  #edited(setting: Setting, event: Event): void {
    event.stopPropagation();
    const { key, fits } = setting;
    const control = event.target as HTMLElement;
    const value = valueIn(setting, control);
    const isCommit = event.type === 'change';
    this.#draft = undefined;
    // A drag that is taken back ends with an `input` of the old value, and with no `change`.
    if (!isCommit && value !== this.#valueOf(setting)) this.#draft = { key, value };
    if (isCommit && fits(value)) this.#save(new Map([[key, value]]));
    this.requestUpdate();
    this.#fire(fits(value) ? event.type : 'input');
    if (control instanceof HTMLInputElement)
      control.setCustomValidity(isCommit || fits(value) ? '' : strings(this.language).invalid);
  }
}
