import { expect } from 'chai';
import Konva from 'konva';
import '../../components/elements/vector-canvas.js';

const [WIDTH, HEIGHT] = [1200, 700];

/** Spread evenly over the view, so that every one of them is drawn. */
const pointsOf = (size) =>
  Array.from({ length: size }, (_, index) => ({
    x: Math.round(100 + 990 * ((index * 0.7548776662) % 1)),
    y: Math.round(60 + 580 * ((index * 0.569840291) % 1)),
  }));

function canvasOf(points) {
  const canvas = Object.assign(document.createElement('gz-vector-canvas'), { value: { points } });
  canvas.style.cssText = `width: ${WIDTH}px; height: ${HEIGHT}px`;
  return document.body.appendChild(canvas);
}

async function readyCanvas(size) {
  const points = pointsOf(size);
  const canvas = canvasOf(points);
  await canvas.ready;
  const view = canvas.shadowRoot.querySelector('[part~=view]');
  const send = (type, { x, y }, more?) => {
    const init = { clientX: x, clientY: y, pointerType: 'mouse', isPrimary: true, bubbles: true, composed: true };
    view.dispatchEvent(new PointerEvent(type, { ...init, ...more }));
  };
  return { canvas, points, send };
}

/** The `[r, g, b, a]` of a canvas at a client point. */
function pixelAt(picture, { x, y }) {
  const { left, top } = picture.getBoundingClientRect();
  const brush = new OffscreenCanvas(1, 1).getContext('2d');
  brush.drawImage(picture, -Math.floor(x - left), -Math.floor(y - top));
  return [...brush.getImageData(0, 0, 1, 1).data];
}

const KONVA_DOT = [196, 155, 255, 255];

function konvaOf(size) {
  const container = document.body.appendChild(document.createElement('div'));
  const stage = new Konva.Stage({ container, width: WIDTH, height: HEIGHT });
  const layer = new Konva.Layer();
  const circles = pointsOf(size).map(
    (point) => new Konva.Circle({ ...point, radius: 5, fill: '#c49bff', draggable: true }),
  );
  for (const circle of circles) layer.add(circle);
  stage.add(layer);
  return { stage, layer, circles };
}

export default [
  {
    name: 'move one handle, with its undo step',
    size: 10_000,
    peerName: 'Konva',
    limit: 1.5,
    async ours(size) {
      const { canvas, points } = await readyCanvas(size);
      canvas.store.select(['/points/0']);
      await canvas.ready;
      const check = () => {
        const dot = canvas.shadowRoot.querySelector('svg.gizmos > :last-child').getBoundingClientRect();
        expect(dot.x + dot.width / 2).to.be.closeTo(canvas.toClient({ x: points[0].x + 200, y: 0 }).x, 0.5);
        canvas.store.undo();
        expect(canvas.handles[0].position.x).to.equal(points[0].x + 195);
      };
      return { frame: (index) => canvas.store.set('/points/0/x', points[0].x + 5 * (index + 1)), check };
    },
    peer(size) {
      const { stage, layer, circles } = konvaOf(size);
      const [circle] = circles;
      const own = new Konva.Layer();
      stage.add(own);
      circle.moveTo(own);
      layer.draw();
      const check = () => void expect(pixelAt(own.getNativeCanvasElement(), { x: 300, y: 60 })).to.eql(KONVA_DOT);
      return { frame: () => void circle.move({ x: 5, y: 0 }), check };
    },
  },
  {
    name: 'pan over handles',
    size: 10_000,
    peerName: 'Konva',
    limit: 0.1,
    async ours(size) {
      const { canvas, send } = await readyCanvas(size);
      const start = canvas.toClient({ x: 0, y: 0 });
      send('pointerdown', { x: 600, y: 350 }, { button: 1, buttons: 4 });
      const frame = (index) => send('pointermove', { x: 604 + 4 * index, y: 350 }, { buttons: 4 });
      const check = async () => {
        expect(canvas.toClient({ x: 0, y: 0 }).x).to.be.closeTo(start.x + 160, 1e-6);
        // WebGL's picture can be read only in the frame that draws it, so this takes one more step.
        frame(40);
        await canvas.updateComplete;
        await new Promise(requestAnimationFrame);
        const picture = canvas.shadowRoot.querySelector('canvas');
        const dotsAlong = (x) =>
          Array.from({ length: 200 }, (_, step) => pixelAt(picture, { x, y: 250 + step })).filter(
            ([, , , alpha]) => alpha > 200,
          ).length;
        // The crowd began at x 100 and ended at 1090.
        expect([dotsAlong(240), dotsAlong(1180) > 20]).to.eql([0, true]);
      };
      return { frame, check };
    },
    peer(size) {
      const { stage, layer } = konvaOf(size);
      const check = () => {
        const picture = layer.getNativeCanvasElement();
        expect([100, 260].map((x) => pixelAt(picture, { x, y: 60 }))).to.eql([[0, 0, 0, 0], KONVA_DOT]);
      };
      return { frame: (index) => void stage.x(4 + 4 * index), check };
    },
  },
  {
    name: 'press, drag and release one handle, all in each frame',
    size: 10_000,
    async ours(size) {
      const { canvas, points, send } = await readyCanvas(size);
      canvas.store.select(['/points/0']);
      await canvas.ready;
      const frame = () => {
        const from = canvas.toClient(canvas.store.get('/points/0'));
        const to = { x: from.x + 5, y: from.y };
        send('pointerdown', from, { buttons: 1 });
        send('pointermove', to, { buttons: 1 });
        send('pointerup', to);
      };
      const check = () => {
        expect(canvas.store.get('/points/0/x')).to.equal(points[0].x + 200);
        canvas.store.undo();
        expect(canvas.store.get('/points/0/x')).to.equal(points[0].x + 195);
      };
      return { frame, check };
    },
  },
  {
    name: 'drag all handles together',
    size: 10_000,
    async ours(size) {
      const { canvas, points, send } = await readyCanvas(size);
      canvas.store.select(['/points']);
      await canvas.ready;
      const from = canvas.toClient(points[0]);
      send('pointerdown', from, { buttons: 1 });
      return {
        frame: (index) => send('pointermove', { x: from.x + 5 + index, y: from.y }, { buttons: 1 }),
        check: () => void expect(canvas.value.points.at(-1).x).to.equal(points.at(-1).x + 44),
      };
    },
  },
  {
    name: 'point at a handle, which picks and labels it',
    size: 10_000,
    async ours(size) {
      const { canvas, points, send } = await readyCanvas(size);
      return {
        frame: (index) => send('pointermove', canvas.toClient(points[index + 1])),
        check: () =>
          void expect(canvas.shadowRoot.querySelector('[part~=handle-label]').textContent).to.match(/^Points/),
      };
    },
  },
  {
    name: 'open a canvas of handles',
    size: 10_000,
    frames: 1,
    async ours(size) {
      // pixi is loaded beforehand.
      (await readyCanvas(1)).canvas.remove();
      const points = pointsOf(size);
      let canvas;
      return {
        frame: () => (canvas = canvasOf(points)).ready,
        check: () => void expect(canvas.handles).to.have.length(size),
      };
    },
  },
];
