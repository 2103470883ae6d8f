import { expect } from 'chai';
import { html } from 'lit';
import '../../../components/elements/inspector.js';
import { chromiumOnly } from '../../support/browser.js';
import { afterTest, control, find, mount, part, record, textOf, until } from '../../support/page.js';
import { centerOf, devTools, keyboard, mouse, offset, touch } from '../../support/user.js';
import { announced, COLORS, mountCanvas, pair, showsColor, spotOf, viewOf, zoomOf } from './canvas-harness.js';
import { at, cone, list, marked, object, vec2 } from './fixtures.js';

const square = [at(0, 0), at(200, 0), at(200, 120), at(0, 120)];
const lineOf = (kind, more?) => marked({ kind }, { ...list(vec2), ...more });

async function holding(key, work) {
  await keyboard.down(key);
  await work();
  await keyboard.up(key);
}

describe('a line on the vector canvas', () => {
  it('takes a point where an edge is clicked or dragged, as one undo step', async () => {
    const canvas = await mountCanvas(square, lineOf('loop'));
    await mouse.click(offset(canvas.toClient(at(0, 70)), 2, 0));
    expect([canvas.value, canvas.store.selection]).to.eql([[...square, at(0, 70)], ['/4']]);
    await mouse.drag(canvas.toClient(at(120, 0)), canvas.toClient(at(130, -40)));
    expect(canvas.value.slice(0, 3)).to.eql([at(0, 0), at(130, -40), at(200, 0)]);
    await keyboard.press('Control+z', 'Control+z');
    expect([canvas.value, canvas.store.canUndo]).to.eql([square, false]);
  });

  it('loses a point by Delete, down to minItems', async () => {
    const canvas = await mountCanvas(square, lineOf('path', { minItems: 3 }));
    for (const path of ['/1', '/0']) {
      await mouse.click(spotOf(canvas, path));
      await keyboard.press('Delete');
    }
    expect([canvas.value, announced(canvas)]).to.eql([square.toSpliced(1, 1), 'The list needs at least 3']);
  });

  it('moves whole by the inside of a polygon, in its own colour', async () => {
    const canvas = await mountCanvas(square, marked({ kind: 'polygon', color: 'lime' }, list(vec2)));
    await showsColor(spotOf(canvas, '/2'), [0, 255, 0]);
    await mouse.drag(canvas.toClient(at(90, 60)), canvas.toClient(at(100, 80)));
    expect(canvas.value).to.eql(square.map(({ x, y }) => at(x + 10, y + 20)));
    await showsColor(spotOf(canvas, '/2'), COLORS.selection);
  });
});

describe('several handles on the vector canvas', () => {
  it('are selected by a box or with Shift, and move, nudge and duplicate together', async () => {
    const canvas = await mountCanvas(square);
    await mouse.drag(canvas.toClient(at(-30, -30)), canvas.toClient(at(230, 30)));
    expect([canvas.store.selection, announced(canvas)]).to.eql([['/0', '/1'], '2 handles selected']);
    await holding('Shift', async () => {
      await mouse.click(spotOf(canvas, '/0'));
      await mouse.click(spotOf(canvas, '/2'));
    });
    await mouse.drag(spotOf(canvas, '/1'), offset(spotOf(canvas, '/1'), 10, 5));
    await keyboard.press('ArrowDown', 'Control+d');
    const moved = [at(210, 6), at(210, 126)];
    expect(canvas.value).to.eql([at(0, 0), ...moved, at(230, 26), at(230, 146), at(0, 120)]);
    await mouse.click(control(canvas, 'Delete'));
    expect(canvas.value).to.eql([at(0, 0), ...moved, at(0, 120)]);
  });

  it('take turns when they lie in one spot and it is clicked again', async () => {
    const canvas = await mountCanvas([at(0, 0), at(1, 0), at(0, 1), at(200, 120)]);
    const picked = [];
    for (let click = 0; click < 4; click++) {
      await mouse.click(canvas.toClient(at(0, 0)));
      picked.push(canvas.store.selection.join());
    }
    expect([picked, canvas.store.canUndo]).to.eql([['/0', '/1', '/2', '/0'], false]);
  });

  it('share their selection with an inspector', async () => {
    const page = await mount(
      html`<gz-document .value=${pair}
        ><gz-vector-canvas></gz-vector-canvas><gz-inspector></gz-inspector
      ></gz-document>`,
    );
    const [canvas, inspector] = page.children;
    await mouse.click(find(inspector, 'input'));
    await showsColor(spotOf(canvas, '/a'), COLORS.selection);
    await mouse.click(spotOf(canvas, '/b'));
    await until(() => textOf(part(inspector, 'selected') ?? inspector).startsWith('B'));
  });
});

describe('the aids of a drag', () => {
  it('snap to the grid, which Ctrl suspends and the button switches off', async () => {
    const canvas = await mount(html`<gz-vector-canvas snap="16" .value=${pair}></gz-vector-canvas>`);
    const dragTo = async (point) => {
      await mouse.drag(spotOf(canvas, '/a'), canvas.toClient(point));
      return canvas.value.a;
    };
    expect(await dragTo(at(45, 30))).to.eql(at(48, 32));
    await holding('Control', async () => expect(await dragTo(at(75, 50))).to.eql(at(75, 50)));
    expect(await dragTo(at(197, 118))).to.eql(pair.b);
    await mouse.click(control(canvas, 'Snap 16'));
    expect(await dragTo(at(45, 30))).to.eql(at(45, 30));
  });

  it('lock an axis with Shift', async () => {
    const canvas = await mountCanvas();
    await holding('Shift', () => mouse.drag(spotOf(canvas, '/a'), offset(spotOf(canvas, '/a'), 50, 20)));
    expect(canvas.value.a).to.eql(at(50, 0));
  });

  it('pan at the edge, with the handle under the pointer', async () => {
    const canvas = await mountCanvas();
    const [start, edge] = [spotOf(canvas, '/b'), viewOf(canvas).getBoundingClientRect().right - 2];
    await mouse.hold(start, at(edge, start.y));
    await until(() => canvas.value.b.x > 200 + edge - start.x + 30);
    await mouse.up();
    expect(spotOf(canvas, '/b').x).to.be.closeTo(edge, 1.01);
    expect(canvas.value.b.y).to.equal(120);
  });

  chromiumOnly('the DevTools protocol').it('give way to a pinch, which zooms about the fingers', async () => {
    const canvas = await mountCanvas();
    await devTools('Emulation.setTouchEmulationEnabled', { enabled: true });
    afterTest(() => devTools('Emulation.setTouchEmulationEnabled', { enabled: false }));
    const first = spotOf(canvas, '/a');
    await touch.start(first);
    await touch.move(offset(first, -50, 0));
    await until(() => canvas.value.a.x === -50);
    await touch.start(offset(first, -50, 0), offset(first, 50, 0));
    await touch.move(offset(first, -100, 0), offset(first, 100, 0));
    await until(() => Math.abs(zoomOf(canvas) - 2) < 1e-6);
    await touch.end();
    await until(() => !canvas.matches(':state(panning)'));
    expect([canvas.value, canvas.store.canUndo, spotOf(canvas, '/a')]).to.eql([pair, false, first]);
  });
});

describe('a drag that meets trouble', () => {
  const removals = {
    remove: (store) => store.remove('/0'),
    'a shorter list': (store) => store.set('', store.value.slice(1)),
  };
  for (const [name, remove] of Object.entries(removals)) {
    it(`ends when code takes its item away by ${name}, and leaves the next item alone`, async () => {
      const canvas = await mountCanvas(square);
      await mouse.hold(spotOf(canvas, '/0'), canvas.toClient(at(30, 30)));
      remove(canvas.store);
      await mouse.move(canvas.toClient(at(60, 60)));
      expect(canvas.matches(':state(dragging)')).to.equal(false);
      await mouse.up();
      expect(canvas.value).to.eql(square.slice(1));
    });
  }

  it('keeps what code changes in the same object meanwhile', async () => {
    const canvas = await mountCanvas([{ x: 0, y: 0, hp: 1 }, at(200, 120)], list(marked({ kind: 'point' })));
    await mouse.hold(spotOf(canvas, '/0'), canvas.toClient(at(30, 30)));
    canvas.store.set('/0/hp', 2);
    await mouse.move(canvas.toClient(at(60, 60)));
    await mouse.up();
    expect(canvas.value[0]).to.eql({ x: 60, y: 60, hp: 2 });
  });

  chromiumOnly('the DevTools protocol').it('ends with a release outside the window', async () => {
    const canvas = await mountCanvas();
    await mouse.drag(spotOf(canvas, '/a'), at(-50, spotOf(canvas, '/a').y));
    const { a } = canvas.value;
    await mouse.move(centerOf(canvas));
    expect([canvas.value, canvas.matches(':state(dragging)'), canvas.store.canUndo]).to.eql([
      { ...pair, a },
      false,
      true,
    ]);
  });

  chromiumOnly('WebGL').it('goes on through a lost WebGL context, and is drawn when that returns', async () => {
    const canvas = await mountCanvas();
    const picture = find(canvas, 'canvas');
    const context = picture.getContext('webgl2').getExtension('WEBGL_lose_context');
    const losses = record(picture, 'webglcontextlost');
    await mouse.hold(spotOf(canvas, '/a'), canvas.toClient(at(30, 30)));
    context.loseContext();
    await until(() => losses.length > 0);
    await mouse.move(canvas.toClient(at(60, 60)));
    await mouse.up();
    expect(canvas.value).to.eql({ ...pair, a: at(60, 60) });
    context.restoreContext();
    await showsColor(spotOf(canvas, '/b'), COLORS.handle);
  });

  it("goes back, with a message, when a user's kind gives NaN", async () => {
    const handles = (value) => [{ position: at(value.reach, 0), move: ({ x }) => ({ reach: x > 130 ? NaN : x }) }];
    const value = { eye: at(0, 120), sight: { reach: 100, spread: 40 } };
    const schema = object({ eye: marked(), sight: marked({ kind: 'cone' }, {}) });
    const canvas = await mount(
      html`<gz-vector-canvas .types=${[{ ...cone, handles }]} .value=${value} .schema=${schema}></gz-vector-canvas>`,
    );
    await mouse.hold(spotOf(canvas, '/sight'), offset(spotOf(canvas, '/sight'), 80, 0));
    expect([canvas.value, canvas.matches(':state(dragging)')]).to.eql([value, false]);
    expect(textOf(part(canvas, 'error'))).to.equal('/sight/reach is NaN, which JSON cannot hold.');
  });

  it('names a snap that is no number, and a colour that is none', async () => {
    const schema = marked({ color: 'blurple' }, {});
    const canvas = await mount(html`<gz-vector-canvas snap="big" .value=${pair} .schema=${schema}></gz-vector-canvas>`);
    expect(textOf(part(canvas, 'error'))).to.equal('snap: It must be 0 or a number from 1e-9 to 1e+9, not big.');
    expect(canvas.store.issues).to.eql([{ path: '', message: 'The handle color "blurple" is not a color.' }]);
  });

  it('names a colour that only an element could give, in place of drawing it black', async () => {
    for (const color of ['currentColor', 'inherit', 'VAR(--ink)', 'color-mix(in srgb, currentcolor, red)']) {
      const { store } = await mountCanvas(pair, marked({ color }, {}));
      expect(store.issues).to.eql([{ path: '', message: `The handle color "${color}" is not a color.` }]);
    }
  });
});

describe('pictures on the vector canvas', () => {
  const [RED, BLUE] = [
    [255, 0, 0],
    [0, 0, 255],
  ];
  /** Two pixels: red, then blue. */
  const flag = (() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 2, height: 1 });
    canvas.getContext('2d').putImageData(new ImageData(Uint8ClampedArray.of(...RED, 255, ...BLUE, 255), 2), 0, 0);
    return canvas.toDataURL();
  })();
  const thing = (more?) => list(marked({ image: 'sprite', label: false, ...more }, { $ref: 'gizmokit:transform' }));

  it('have a crisp background from (0, 0), framed whole', async () => {
    const canvas = await mount(
      html`<gz-vector-canvas background=${flag} background-scale="1000" .value=${pair}></gz-vector-canvas>`,
    );
    const { right } = canvas.getBoundingClientRect();
    expect(canvas.toClient(at(2000, 0)).x).to.be.below(right);
    await showsColor(canvas.toClient(at(970, 550)), RED);
    await showsColor(canvas.toClient(at(1030, 550)), BLUE);
  });

  it('have sprites that stand on their pivot, mirrored and in depth order, on either renderer', async () => {
    const value = [
      { position: at(0, 0, 0), scale: 60, sprite: flag, facing: 'left' },
      { position: at(60, 0, 20), scale: 60, sprite: flag, facing: 'left' },
    ];
    const canvasOf = () =>
      html`<gz-vector-canvas
        style="flex: 1"
        projection="2.5d"
        .value=${value}
        .schema=${thing({ pivot: at(0.5, 1) })}
      ></gz-vector-canvas>`;
    const page = await mount(html`<div style="display: flex">${[0, 1, 2, 3].map(canvasOf)}</div>`);
    for (const canvas of [page.firstElementChild, page.lastElementChild]) {
      await showsColor(canvas.toClient(at(-30, 40, 0)), BLUE);
      await showsColor(canvas.toClient(at(30, 40, 0)), RED);
      await showsColor(canvas.toClient(at(30, 65, 0)), BLUE);
    }
  });

  it("count from the data's file, also for code that asks for the handles the moment it arrives", async () => {
    const canvas = await mount(
      html`<gz-vector-canvas projection="2.5d" .schema=${object({ hero: thing().items })}></gz-vector-canvas>`,
    );
    const errors = record(canvas, 'gz-error');
    const counts = [];
    afterTest(canvas.store.subscribe(() => counts.push(canvas.handles.length)));
    canvas.src = '/stories/pages/street.json';
    await canvas.ready;
    expect([canvas.value.hero.sprite, counts.at(-1), errors]).to.eql(['../assets/hero-still.png', 1, []]);
  });

  it('name a sprite that is missing, until the data names another', async () => {
    const canvas = await mountCanvas([{ position: at(0, 0, 0), sprite: '/missing.png' }], thing(), '2.5d');
    expect(textOf(part(canvas, 'error'))).to.match(/^\/missing\.png: the image is missing/);
    canvas.store.set('/0/sprite', flag);
    await canvas.ready;
    expect(part(canvas, 'error')).to.equal(undefined);
  });
});
