import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { deleteClick } from '../../core/controls/delete-click.js';
import { addIcon, deleteIcon, duplicateIcon } from '../../core/controls/icons.js';
import type { Plane } from '../../game/transform/model/projections.js';
import { button, segments, type ButtonOptions } from '../../core/controls/widgets.js';
import { arrangeTools } from './arrange-tools.js';
import { duplicateSelected, removeSelected } from './input/canvas-commands.js';
import type { CanvasHost } from './canvas-host.js';
import { ZOOM_STEP } from '../viewport/viewport-keys.js';
import { gizmoLinkOf } from './model/gizmo-link.js';
import { itemOf } from './model/edits/list-edits.js';
import { TOOLS } from './model/handle.js';
import { planeSwitch } from './plane-switch.js';

const minusIcon = 'M3.5 8h9';
const frameIcon = 'M3 6V3h3m4 0h3v3m0 4v3h-3m-4 0H3v-3M8 8h.01';
const severalIcon = 'M3 5V3h2m2 0h2m2 0h2v2m0 2v1M3 7v2m0 2v2h2m2 0h1m4-3v4m-2-2h4';

const MAX_PROBLEMS = 3;

function percentOf(zoom: number, language: string): string {
  const format = new Intl.NumberFormat(language, { style: 'percent', maximumSignificantDigits: 3 });
  return format.format(zoom < 1 ? Number(zoom.toPrecision(2)) : zoom);
}

export interface ToolsOptions {
  readonly language: string;
  readonly bare: boolean;
  readonly focused: boolean;
  /** What the last command has to say. It takes the place of the hint. */
  readonly notice: string | undefined;
  choosePlane(plane: Plane): void;
}

/** The controls and the hint that lie over the view. */
export function canvasTools(host: CanvasHost, options: ToolsOptions): TemplateResult | typeof nothing {
  const { board } = host;
  const { leader, overGame } = board;
  if (overGame && !leader) return nothing;
  const { language, bare, notice } = options;
  const plane = board.projection.name === '2.5d' ? board.planeOf(leader) : undefined;
  const hasItem = leader !== undefined && itemOf(host.store(), board.tree, leader) !== undefined;
  const tools = board.offersTools ? board.tools : undefined;
  const several = Math.min(board.selected.size, 3);
  const renderButtons = (): unknown[] => {
    const items = hasItem ? itemTools(host) : nothing;
    if (bare) return [items, frameTool(host)];
    const viewTools = overGame ? nothing : [zoomTools(host, language), frameTool(host)];
    const planes = plane ? planeTool(host, plane, options) : nothing;
    return [planes, viewTools, modeTools(host), tools ? poseTools(host) : nothing, items, arrangeTools(host, several)];
  };
  // Every step of a drag or a pan renders again. None of these changes then, so the buttons are skipped.
  const modes = [host.isActive('snapping'), host.isActive('adding'), host.grid()];
  const shown = [host.text(), language, bare, overGame, plane, hasItem, tools, several, board.viewport.zoom, ...modes];
  const hasHint = !bare && (!overGame || notice !== undefined);
  return html`<div part="tools" class="tools">${guard(shown, renderButtons)}</div>
    ${hasHint ? html`<p part="hint" class="hint" aria-hidden="true">${hintOf(host, options)}</p>` : nothing}`;
}

/** The first few things that a scenery cannot draw. The document's issues list them all. */
export function canvasProblems(problems: readonly string[]): TemplateResult | typeof nothing {
  if (problems.length === 0) return nothing;
  const lines = problems.length > MAX_PROBLEMS ? [...problems.slice(0, MAX_PROBLEMS), '…'] : problems;
  return html`<p part="hint" class="problems" role="note" .textContent=${lines.join('\n')}></p>`;
}

function hintOf(host: CanvasHost, { focused, notice }: ToolsOptions): string {
  const text = host.text();
  if (host.isActive('dragging')) return host.board.hot?.track ? text.hintTurning : text.hintDragging;
  if (notice !== undefined) return notice;
  if (!focused) return text.hintIdle;
  if (host.board.offersTools) return text.hintPose;
  return host.board.leader ? text.hintSelected : text.hintFocused;
}

/** It also switches the inspectors that drive this canvas. */
function planeTool(host: CanvasHost, chosen: Plane, options: ToolsOptions): TemplateResult {
  return planeSwitch(options.language, chosen, (plane) => {
    options.choosePlane(plane);
    for (const driver of gizmoLinkOf(host.store()).drivers.entries) driver.choosePlane(plane);
  });
}

function frameTool(host: CanvasHost): TemplateResult {
  const press = (): void => host.board.frame([]);
  return button({ label: host.text().frame, icon: frameIcon, iconOnly: true, part: 'frame', look: 'filled', press });
}

function zoomTools(host: CanvasHost, language: string): TemplateResult {
  const { board } = host;
  const { zoomIn, zoomOut, resetZoom } = host.text();
  const { zoom } = board.viewport;
  const zoomTo = (wanted: number) => () => (board.viewport = board.viewport.zoomedTo(wanted));
  return html`<div part="zoom" class="group">
    ${button({ label: zoomOut, icon: minusIcon, iconOnly: true, part: 'zoom-out', press: zoomTo(zoom / ZOOM_STEP) })}
    <button type="button" part="button zoom-reset" class="button" title=${resetZoom} @click=${zoomTo(1)}>
      ${percentOf(zoom, language)}
    </button>
    ${button({ label: zoomIn, icon: addIcon, iconOnly: true, part: 'zoom-in', press: zoomTo(zoom * ZOOM_STEP) })}
  </div>`;
}

/** The switches for what a keyboard does with Ctrl and with Shift. */
function modeTools(host: CanvasHost): TemplateResult[] {
  const text = host.text();
  const switchOf = (activity: 'snapping' | 'adding'): Omit<ButtonOptions, 'label'> => {
    const pressed = host.isActive(activity);
    return { look: 'filled', pressed, press: () => host.setActivity(activity, !pressed) };
  };
  return [
    button({ label: text.snap(host.grid()), part: 'snap', ...switchOf('snapping') }),
    button({
      label: text.selectSeveral,
      icon: severalIcon,
      iconOnly: true,
      part: 'select-several',
      ...switchOf('adding'),
    }),
  ];
}

/** The switches of a pose's gizmo. */
function poseTools(host: CanvasHost): TemplateResult[] {
  const text = host.text();
  const { tools } = host.board;
  return [
    segments({
      label: text.tool,
      part: 'pose-tools',
      options: TOOLS.map((value) => ({ value, label: text[value] })),
      value: tools.tool,
      change: (tool) => host.chooseTools({ ...tools, tool }),
    }),
    segments({
      label: text.axes,
      part: 'pose-axes',
      options: [false, true].map((value) => ({ value, label: value ? text.local : text.world })),
      value: tools.isLocal,
      change: (isLocal) => host.chooseTools({ ...tools, isLocal }),
    }),
  ];
}

/** The buttons for selected list items. */
function itemTools(host: CanvasHost): TemplateResult[] {
  const { duplicate, remove } = host.text();
  const look = { iconOnly: true, look: 'filled' } as const;
  return [
    button({ label: duplicate, icon: duplicateIcon, part: 'duplicate', press: () => duplicateSelected(host), ...look }),
    button({
      label: remove,
      icon: deleteIcon,
      part: 'delete',
      press: deleteClick(() => removeSelected(host)),
      ...look,
    }),
  ];
}
