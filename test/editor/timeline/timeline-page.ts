import { html } from 'lit';
import '../../../components/elements/animator.js';
import '../../../components/elements/document.js';
import '../../../components/elements/event-timeline.js';
import '../../../components/elements/toolbar.js';
import { afterTest, findAll, mount, part, textOf, until } from '../../support/page.js';
import { asepriteJson } from '../../game/animator/sheets.js';

export const ASSETS = '/stories/assets';
export const COLORS = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 0],
];

/** A picture of four 4 px squares in `COLORS`. */
export function rowPicture() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 16, height: 4 });
  const context = canvas.getContext('2d');
  COLORS.forEach((color, frame) => {
    context.fillStyle = `rgb(${color})`;
    context.fillRect(frame * 4, 0, 4, 4);
  });
  return canvas;
}

/** The frames of `swing` start at progress 0, 0.1, 0.4 and 0.5 of its one second. */
export function rowSheet(image = rowPicture().toDataURL()) {
  const tags = [
    { name: 'swing', from: 0, to: 3 },
    { name: 'rest', from: 2, to: 3 },
  ];
  return asepriteJson([100, 300, 100, 500], tags, image);
}

export const jsonFile = (name, value) => new File([JSON.stringify(value)], name);
export const pictureFile = async (name) =>
  new File([await new Promise((resolve) => rowPicture().toBlob(resolve))], name, { type: 'image/png' });

export async function drop(element, ...files) {
  const dataTransfer = new DataTransfer();
  for (const file of files) dataTransfer.items.add(file);
  element.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  await element.ready;
}

export const fighter = () => ({
  states: [
    {
      name: 'attack',
      motion: { type: 'clip', clip: 'swing' },
      next: 'idle',
      events: [
        { name: 'swoosh', frame: 1 },
        { name: 'hit', frame: 2, payload: { type: 'number', value: 12 } },
      ],
    },
    { name: 'idle', motion: { type: 'timed', duration: 2 }, loop: true },
  ],
});

export const sheetUrl = () => `data:application/json,${encodeURIComponent(JSON.stringify(rowSheet()))}`;

export const mountTimeline = (value = fighter()) =>
  mount(html`<gz-event-timeline .value=${value} sheet-src=${sheetUrl()}></gz-event-timeline>`);

/** The client point at a progress, on the thumbnails or level with another element. */
export function pointAt(timeline, progress, level = part(timeline, 'strip')) {
  const { left, width } = part(timeline, 'ruler').getBoundingClientRect();
  const { top, height } = level.getBoundingClientRect();
  return { x: left + progress * width, y: top + height / 2 };
}

/** The client point in the middle of a cell of the grid editor. The grid has no margin or spacing. */
export async function cellOf(timeline, cell) {
  await timeline.updateComplete;
  const { left, top, width } = (await until(() => part(timeline, 'cells'))).getBoundingClientRect();
  const { size, frame } = timeline.value.sheet;
  const [columns, scale] = [size.x / frame.x, width / size.x];
  return {
    x: left + ((cell % columns) + 0.5) * frame.x * scale,
    y: top + (Math.floor(cell / columns) + 0.5) * frame.y * scale,
  };
}

export const eventsOf = (timeline, state = 0) => timeline.value.states[state].events;
export const namesOf = (timeline) => timeline.value.states.map(({ name }) => name);
export const errorOf = (element) => textOf(element.shadowRoot.querySelector('[part="error"]') ?? new Text());
export const logOf = (timeline) => findAll(timeline, '[part="log-entry"]').map(textOf);

/** Catches the next download, as `{ name, value }`. */
export function nextDownload() {
  const { click } = HTMLAnchorElement.prototype;
  afterTest(() => (HTMLAnchorElement.prototype.click = click));
  return new Promise((resolve) => {
    HTMLAnchorElement.prototype.click = function () {
      resolve(fetch(this.href).then(async (response) => ({ name: this.download, value: await response.json() })));
    };
  });
}
