import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { EditorFormat } from '../document/document-element.js';
import { editorStyles } from '../document/editor-element.styles.js';
import { strings as documentStrings } from '../document/strings.js';
import { transformSchema } from '../../formats/transform.js';
import { isWithin } from '../../core/model/pointer.js';
import type { Plane } from '../../game/transform/model/projections.js';
import { Transform25D } from '../../game/transform/model/transform-25d.js';
import { Subscription } from '../../core/subscription.js';
import { emptyState, toggle } from '../../core/controls/widgets.js';
import { pointIcon } from '../handles/canvas-empty.js';
import { gizmoLinkOf } from '../handles/model/gizmo-link.js';
import { canvasParts } from '../handles/parts.js';
import { planeSwitch } from '../handles/plane-switch.js';
import { SpaceElement } from '../handles/space-element.js';
import { inspectorStyles } from '../inspector/inspector.styles.js';
import { inspectorParts } from '../inspector/parts.js';
import { nameOf, readOutsOf } from './model/read-outs.js';
import { strings } from './strings.js';
import { transformInspectorStyles } from './transform-inspector.styles.js';

/** For a switch that is on by default, which the mere absence of an attribute cannot turn off. */
const switchAttribute = { fromAttribute: (text: string | null): boolean => text !== 'false' };

/**
 * Edits one 2.5D transform. It drives the gizmo of a 2.5D canvas in the same document, or else shows a small stage.
 *
 * @element gz-transform-inspector
 * @csspart base - The panel.
 * @csspart heading - The top line.
 * @csspart title - The name of the thing.
 * @csspart gizmo - The switch that shows its arrows.
 * @csspart canvas - The small stage.
 * @csspart planes - The choice between XZ and XY.
 * @csspart readout - A value that is worked out from the transform.
 * @csspart readout-screen - The projected position.
 * @csspart readout-order - The sorting order.
 * @csspart empty - What shows while there is no data.
 * @forwards gz-inspector
 * @forwards gz-vector-canvas
 */
export class GzTransformInspector extends SpaceElement {
  static override styles: CSSResultGroup = [editorStyles, inspectorStyles, transformInspectorStyles];

  /** Whether the thing shows its arrows, selected or not. In HTML, `gizmo="false"` turns them off. */
  @property({ converter: switchAttribute }) gizmo = true;

  constructor() {
    super();
    new Subscription(
      this,
      () => gizmoLinkOf(this.store),
      ({ drivers, canvases }) => drivers.join(this, canvases, () => this.requestUpdate()),
    );
  }

  protected override get format(): EditorFormat {
    return { format: transformSchema };
  }

  protected override get defaultFileName(): string {
    return 'transform.json';
  }

  protected override updated(): void {
    const driver = { path: this.path, gizmo: this.gizmo, plane: this.chosenPlane, choosePlane: this.#choosePlane };
    gizmoLinkOf(this.store).drivers.set(this, this.isConnected ? driver : undefined);
  }

  protected override render(): TemplateResult {
    return html`<div part="base" class="base" tabindex="-1">
      ${this.renderError()}${this.data === undefined ? this.#renderEmpty() : this.#renderEditor()}
    </div>`;
  }

  #renderEditor(): TemplateResult {
    const text = strings(this.language);
    const { store, path } = this;
    const canvas = gizmoLinkOf(store).canvases.entries.find((each) => isWithin(path, each.path));
    const space = this.givenSpace ?? canvas?.space;
    const { screen = '–', order = '–' } = readOutsOf(this.data, space) ?? {};
    const readOut = (label: string, name: string, value: string): TemplateResult =>
      // An output is a live region, which would speak at every step of a drag.
      row(
        label,
        html`<output part="readout readout-${name}" aria-label=${label} aria-live="off"
          ><bdi dir="ltr">${value}</bdi></output
        >`,
      );
    return html`<div part="heading" class="head">
        <span part="label title" class="title clipped" dir="auto"
          >${nameOf(store, path, this.translation) || text.transform}</span
        >
        <label
          >${text.gizmo}${toggle({ label: text.gizmo, on: this.gizmo, part: 'gizmo', change: (on) => (this.gizmo = on) })}</label
        >
      </div>
      ${
        canvas
          ? nothing
          : html`<gz-vector-canvas
              bare
              projection="2.5d"
              exportparts=${canvasParts}
              .path=${path}
              .space=${space}
            ></gz-vector-canvas>`
      }
      <gz-inspector exportparts=${inspectorParts} .path=${path}></gz-inspector>
      <div class="fields top">
        ${row(text.plane, planeSwitch(this.language, this.chosenPlane, this.#choosePlane))}
        ${readOut(text.onScreen, 'screen', screen)} ${readOut(text.sortingOrder, 'order', order)}
      </div>`;
  }

  #renderEmpty(): TemplateResult {
    const text = strings(this.language);
    const { loading, openFile } = documentStrings(this.language);
    if (this.loading) return emptyState({ icon: pointIcon, heading: loading });
    const create = { label: text.create, press: () => this.start(new Transform25D()) };
    const open = { label: openFile, press: () => void this.open() };
    const actions = this.store.value === undefined ? [create, open] : [create];
    return emptyState({ icon: pointIcon, heading: text.emptyHeading, hint: text.emptyHint, actions });
  }

  readonly #choosePlane = (plane: Plane): void => {
    this.plane = plane;
  };
}

function row(label: string, control: TemplateResult): TemplateResult {
  return html`<div part="row" class="row">
    <div class="lead"><span part="label" class="label clipped">${label}</span></div>
    <div part="control" class="control">${control}</div>
  </div>`;
}
