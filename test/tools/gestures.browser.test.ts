// What a gesture leaves alone, in every editor: the comments of a file, and the edits that code makes meanwhile.
import { expect } from 'chai';
import { html } from 'lit';
import '../../components/elements/camera-profile-editor.js';
import '../../components/elements/transform-inspector.js';
import { EditorDocument } from '../../components/editor/document/model/editor-document.js';
import { eventsOf, fighter, mountTimeline, pointAt, sheetUrl } from '../editor/timeline/timeline-page.js';
import { mountCanvas, spotOf, viewOf } from '../editor/handles/canvas-harness.js';
import { at, list, marked, object } from '../editor/handles/fixtures.js';
import { inspect, labelled } from '../editor/inspector/harness.js';
import { control, findAll, mount, part, settled, until } from '../support/page.js';
import { centerOf, keyboard, mouse, offset } from '../support/user.js';

const NOTES = ['door', 'chest', 'exit'];
const noted = (items) => `[\n${items.map((item, index) => `  ${item}, // ${NOTES[index]}\n`).join('')}]`;
const pointsAt = (...xs) => `{ "points": ${noted(xs.map((x) => `{ "x": ${x}, "y": 0 }`))} }`;
const RECORD = '"frameDurations": { "swing": [0.1, 0.3, 0.1, 0.5] }';
const animatorOf = (events) =>
  `{ "states": [{ "name": "a", "motion": { "type": "clip", "clip": "swing" }, ${RECORD}, "events": ${events} }] }`;
const onFrames = (...frames) => animatorOf(noted(frames.map((frame) => `{ "name": "step", "frame": ${frame} }`)));
const timelineOf = (text) =>
  mount(html`<gz-event-timeline .store=${EditorDocument.fromText(text)} sheet-src=${sheetUrl()}></gz-event-timeline>`);

function pathsWrittenTo(store) {
  const paths = [];
  store.watch(({ edits }) => paths.push(...edits.map(({ op, path }) => `${op} ${path}`)));
  return paths;
}

describe('comments stay on their items', () => {
  const canvasOf = (schema?, types = []) => {
    const store = EditorDocument.fromText(pointsAt(0, 16, 32), { schema });
    return mount(html`<gz-vector-canvas snap="16" .store=${store} .types=${types}></gz-vector-canvas>`);
  };

  it('when all points are nudged or dragged onto their neighbours', async () => {
    const canvas = await canvasOf();
    const written = pathsWrittenTo(canvas.store);
    viewOf(canvas).focus();
    await keyboard.press('Control+a', 'ArrowRight');
    expect(canvas.store.serialize()).to.equal(pointsAt(16, 32, 48));
    expect(written).to.eql(['set /points/0', 'set /points/1', 'set /points/2']);
    await mouse.drag(spotOf(canvas, '/points/0'), canvas.toClient(at(32, 0)));
    expect(canvas.store.serialize()).to.equal(pointsAt(32, 48, 64));
  });

  it("when a user's own kind of handle gives a whole list", async () => {
    const handles = (points) => [
      { position: points[0], move: ({ x }) => points.map((point) => at(point.x + x - points[0].x, 0)) },
    ];
    const canvas = await canvasOf(object({ points: marked({ kind: 'row' }, list({})) }), [
      { kind: 'handle', type: 'row', handles },
    ]);
    await mouse.drag(spotOf(canvas, '/points'), canvas.toClient(at(16, 0)));
    expect(canvas.store.serialize()).to.equal(pointsAt(16, 32, 48));
  });

  it('when selected events are nudged onto their neighbours, or deleted', async () => {
    const timeline = await timelineOf(onFrames(0, 1, 2));
    await mouse.click(part(timeline, 'marker'));
    await keyboard.press('Control+a', 'ArrowRight');
    expect(timeline.store.serialize()).to.equal(onFrames(1, 2, 3));
    timeline.store.select(['/states/0/events/0', '/states/0/events/1']);
    await keyboard.press('Delete');
    expect(timeline.store.serialize()).to.match(/\[\s*\{ "name": "step", "frame": 3 \},? \/\/ exit\s*\]/);
  });

  it('when an event is dragged through a slot and onto another frame', async () => {
    const textAt = (frame) => animatorOf(`[{\n  "frame": ${frame}, // the blow lands\n  "name": "hit"\n}]`);
    const timeline = await timelineOf(textAt(1));
    const marker = part(timeline, 'marker');
    const to = offset(pointAt(timeline, 0.4, marker), 6, 0);
    await mouse.hold(marker, offset(pointAt(timeline, 0, marker), -20, 0));
    expect(eventsOf(timeline)[0].timing).to.equal('enter');
    await mouse.move(to);
    await mouse.up();
    expect(timeline.store.serialize()).to.equal(textAt(2));
  });
});

describe('a drag, while code edits the document,', () => {
  const things = () => [0, 100, 200].map((x, id) => ({ id, x, y: x / 2 }));
  const NEW = { id: 9, x: 50, y: 90 };
  const changes = {
    'edits another item': (store, path) => store.set(`${path}/2/id`, 7),
    'edits the dragged item': (store, path) => store.set(`${path}/1/id`, 7),
    'inserts an item before it': (store, path, item) => store.insert(`${path}/0`, item),
    'moves it': (store, path) => store.move(`${path}/1`, `${path}/0`),
    'sets the list without its first item': (store, path) => store.set(path, store.get(path).slice(1)),
    'removes it': (store, path) => store.remove(`${path}/1`),
  };

  /** The list as it would be if code's edit had come after the drag, or after none. */
  function expected(items, change, added, dragged = {}) {
    const store = new EditorDocument(items.with(1, { ...items[1], ...dragged }));
    change(store, '', added);
    return store.value;
  }

  for (const [name, change] of Object.entries(changes)) {
    for (const cancels of [true, false]) {
      const outcome = `${cancels ? 'is taken back alone' : 'reaches only its own item'} when code ${name}`;
      async function finish() {
        if (cancels) await keyboard.press('Escape');
        await mouse.up();
      }

      it(`on the canvas ${outcome}`, async () => {
        const canvas = await mountCanvas(things(), list(marked({ kind: 'point' })));
        await mouse.hold(spotOf(canvas, '/1'), canvas.toClient(at(110, 30)));
        change(canvas.store, '', NEW);
        await mouse.move(canvas.toClient(at(120, 20)));
        await finish();
        expect(canvas.value).to.eql(expected(things(), change, NEW, cancels ? {} : at(120, 20)));
      });

      it(`on the timeline ${outcome}`, async () => {
        const events = [0, 1, 3].map((frame, id) => ({ id, name: `e${id}`, frame }));
        const added = { id: 9, name: 'e0', frame: 0 };
        const timeline = await mountTimeline({ states: [{ ...fighter().states[0], next: undefined, events }] });
        const marker = control(timeline, 'e1, frame 1');
        const [first, second] = [0.55, 0.42].map((progress) => pointAt(timeline, progress, marker));
        await mouse.hold(marker, first);
        change(timeline.store, '/states/0/events', added);
        await mouse.move(second);
        await finish();
        const wanted = expected(events, change, added, cancels ? {} : { frame: 2 });
        expect(eventsOf(timeline)).to.eql(cancels ? wanted : wanted.toSorted((a, b) => a.frame - b.frame));
      });
    }

    it(`of a slider is taken back alone when code ${name}`, async () => {
      const slider = { type: 'number', minimum: 0, maximum: 200, 'x-widget': 'slider' };
      const inspector = await inspect(things(), list(object({ x: slider })));
      const spot = centerOf(findAll(inspector, '[part~=slider]')[1]);
      await mouse.hold(spot, offset(spot, 10, 0));
      change(inspector.store, '', NEW);
      await mouse.move(offset(spot, 20, 0));
      const others = (items) => items.filter(({ y }) => y !== 50);
      expect(others(inspector.value)).to.eql(others(expected(things(), change, NEW)));
      await keyboard.press('Escape');
      await mouse.up();
      expect(inspector.value).to.eql(expected(things(), change, NEW));
    });
  }

  it('of a hitbox follows its event, and keeps what code changed in it', async () => {
    const payload = { type: 'hitbox', center: at(0, -2), size: at(4, 4) };
    const timeline = await mountTimeline({
      states: [{ ...fighter().states[0], next: undefined, events: [{ name: 'hit', frame: 1, payload }] }],
    });
    await mouse.click(part(timeline, 'marker'));
    const spot = centerOf(await until(() => part(timeline, 'handle')));
    await mouse.hold(spot, offset(spot, 30, 0));
    timeline.store.set('/states/0/events/0/name', 'punch');
    timeline.store.insert('/states/0/events/0', { name: 'step', frame: 0 });
    await mouse.move(offset(spot, 60, 0));
    expect(eventsOf(timeline)[1].payload.center.x).to.be.above(0);
    await keyboard.press('Escape');
    await mouse.up();
    expect(eventsOf(timeline)).to.eql([
      { name: 'step', frame: 0 },
      { name: 'punch', frame: 1, payload },
    ]);
  });

  it('of a dead zone follows its unit', async () => {
    const unit = (name) => ({ name, input: { type: 'always' }, action: { type: 'follow', deadZone: at(80, 40) } });
    const editor = await mount(
      html`<gz-camera-profile-editor .value=${{ units: [unit('old')] }}></gz-camera-profile-editor>`,
    );
    const spot = centerOf(await until(() => part(editor, 'dead-zone')));
    await mouse.hold(spot, offset(spot, 10, 0));
    editor.store.insert('/units/0', unit('new'));
    await mouse.move(offset(spot, 20, 0));
    const [added, dragged] = editor.value.units;
    expect([added, dragged.action.deadZone.x > 80]).to.eql([unit('new'), true]);
    await keyboard.press('Escape');
    await mouse.up();
    expect(editor.value.units).to.eql([unit('new'), unit('old')]);
  });

  it("of a transform's label is taken back alone", async () => {
    const editor = await mount(
      html`<gz-transform-inspector .value=${{ position: at(0, 0, 0), scale: 1 }}></gz-transform-inspector>`,
    );
    const label = labelled(editor, 'Scale');
    await mouse.move(label);
    await mouse.hold(label, offset(label, 40, 0));
    expect(editor.value.scale).to.be.above(1);
    editor.store.set('/position/x', 5);
    await keyboard.press('Escape');
    await mouse.up();
    expect(editor.value).to.eql({ position: at(5, 0, 0), scale: 1 });
  });
});

it("a row's menu acts on its own item, after code has moved that", async () => {
  const schema = list(object({ hp: { type: 'number' } }));
  const inspector = await inspect([{ hp: 1 }], schema);
  await mouse.click(labelled(inspector, 'Hp'), { button: 'right' });
  const remove = await until(() => part(inspector, 'menu')?.lastElementChild);
  inspector.store.insert('/0', { hp: 2 });
  await settled(inspector);
  await mouse.click(remove);
  expect(inspector.value).to.eql([{ hp: 2 }, {}]);
});
