import type { PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { jsonAttribute } from '../document/document-element.js';
import { EditorElement } from '../document/editor-element.js';
import { SchemaAttachment } from '../document/schema-attachment.js';
import { jsonEqual } from '../../core/model/json.js';
import type { Plane } from '../../game/transform/model/projections.js';
import { completeSpace, type Space25D } from '../../game/transform/model/space-25d.js';
import { spaceSchema } from '../../formats/transform.js';
import { fault, say } from '../../core/model/message.js';

/** An editor that shows a 2.5D street. */
export class SpaceElement extends EditorElement {
  /** How the street lies on the screen. */
  @property({ converter: jsonAttribute }) space?: Space25D;
  /** A JSON Pointer to a space in the document, counted from its root. It goes before `space`. */
  @property({ attribute: 'space-path' }) spacePath = '';
  /** Where a plain drag moves a thing in 2.5D: over the floor, `xz`, or upright, `xy`. */
  @property({ reflect: true, useDefault: true }) plane: Plane = 'xz';

  readonly #spaceFormat = new SchemaAttachment();
  #lastAsked: unknown;
  #lastGood?: Space25D;

  /** @internal The space that was asked for, or the last one that could be used. Nothing if there is none. */
  protected get givenSpace(): Space25D | undefined {
    return this.#lastGood;
  }

  /** @internal */
  protected get chosenPlane(): Plane {
    return this.plane === 'xy' ? 'xy' : 'xz';
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#spaceFormat.detach();
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.#readSpace();
    if (!changed.has('plane')) return;
    if (this.plane && this.plane !== this.chosenPlane)
      this.showError(say('"{plane}" is not xz or xy.', { plane: this.plane }), 'plane', 'plane');
    else this.clearError('plane');
  }

  #readSpace(): void {
    const { store, spacePath, space } = this;
    const isPointer = Boolean(spacePath) && spacePath.startsWith('/');
    const format = isPointer ? { path: spacePath, format: spaceSchema } : { path: '' };
    if (this.isConnected && this.#spaceFormat.differs(store, format)) this.#spaceFormat.attach(store, format);

    const inDocument = isPointer ? store.get(spacePath) : undefined;
    const hasData = store.value !== undefined;
    const asked = [spacePath, inDocument, space, hasData];
    if (jsonEqual(asked, this.#lastAsked)) return;
    this.#lastAsked = asked;
    this.attempt('space', spacePath ? 'space-path' : 'space', () => {
      if (spacePath && store.get(spacePath) === undefined && hasData && !space) {
        throw fault(RangeError, say('There is nothing at {+path}.', { path: spacePath }));
      }
      const wanted = (inDocument ?? space ?? undefined) as Space25D | undefined;
      this.#lastGood = wanted === undefined ? undefined : completeSpace(wanted);
    });
  }
}
