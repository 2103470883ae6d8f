import { html } from 'lit';
import '../../../components/elements/document.js';
import '../../../components/elements/vector-canvas.js';
import { findAll, mount, part, textOf, until } from '../../support/page.js';
import { colorAt } from '../../support/user.js';
import { at } from './fixtures.js';

/** Two points that fit at 100%, so that a pixel is a unit. */
export const pair = { a: at(0, 0), b: at(200, 120) };

export const mountCanvas = (value = pair, schema?, projection = 'screen') =>
  mount(html`<gz-vector-canvas .value=${value} .schema=${schema} projection=${projection}></gz-vector-canvas>`);

/** Where a handle is on the screen. */
export const spotOf = (canvas, path) => canvas.toClient(canvas.handles.find((handle) => handle.path === path).position);

export const zoomOf = (canvas) => canvas.toClient(at(1, 0)).x - canvas.toClient(at(0, 0)).x;

export const labelsOf = (canvas) => findAll(canvas, '[part~="handle-label"]').map(textOf);

export const viewOf = (canvas) => part(canvas, 'view');

export const announced = (canvas) => textOf(canvas.shadowRoot.querySelector('[role="status"]'));

export const COLORS = {
  handle: [196, 155, 255],
  selection: [255, 200, 87],
  x: [255, 123, 123],
  y: [123, 220, 143],
  z: [94, 184, 255],
};

export const hasColor = async (point, color) =>
  (await colorAt(point)).every((channel, index) => Math.abs(channel - color[index]) <= 3);

export const showsColor = (point, color) => until(() => hasColor(point, color), `${color} at ${JSON.stringify(point)}`);
