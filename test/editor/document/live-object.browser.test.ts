import { expect } from 'chai';
import { html } from 'lit';
import { Container } from 'pixi.js';
import { z } from 'zod';
import '../../../components/elements/document.js';
import '../../../components/elements/inspector.js';
import '../../../components/elements/vector-canvas.js';
import { EditorDocument } from '../../../components/runtime.js';
import { control, mount, nextFrame, part, record, textOf, until, urlOf } from '../../support/page.js';
import { keyboard, mouse, offset } from '../../support/user.js';

const schema = z.object({
  position: z.object({ x: z.number(), y: z.number() }).meta({ 'x-handle': true }),
  angle: z.number(),
});
const inspect = (object, options) =>
  mount(html`<gz-inspector .liveObject=${object} .liveOptions=${options} .schema=${schema}></gz-inspector>`);

describe('liveObject', () => {
  it('reads a pixi container by its schema, writes an edit into it, and says what was written', async () => {
    const sprite = new Container({ x: 3, y: 4, parent: new Container() });
    const inspector = await inspect(sprite);
    expect(inspector.value).to.eql({ position: { x: 3, y: 4 }, angle: 0 });
    const events = record(document, 'gz-apply');
    await keyboard.fill(control(inspector, 'Angle'), '180');
    expect([sprite.rotation, events.at(-1).path, events.at(-1).value]).to.eql([Math.PI, '/angle', 180]);
  });

  it('waits for src, which wins, and keeps the same position instance', async () => {
    const sprite = new Container({ x: 3 });
    const { position } = sprite;
    await mount(html`<gz-document .liveObject=${sprite} src=${urlOf({ position: { x: 7, y: 8 } })}></gz-document>`);
    sprite.updateLocalTransform();
    expect([sprite.position === position, sprite.localTransform.tx]).to.eql([true, 7]);
  });

  it('moves the object while a handle is dragged', async () => {
    const sprite = new Container({ x: 30, y: 40 });
    const canvas = await mount(html`<gz-vector-canvas .liveObject=${sprite} .schema=${schema}></gz-vector-canvas>`);
    const start = canvas.toClient(canvas.handles[0].position);
    await mouse.move(start);
    await mouse.down();
    await mouse.move(offset(start, 40, 0));
    await until(() => sprite.x > 30);
    await keyboard.press('Escape');
    expect(sprite.x).to.equal(30);
  });

  it('reads a second object, and leaves the first alone', async () => {
    const [first, second] = [new Container({ x: 1 }), new Container({ x: 2 })];
    const inspector = await inspect(first);
    inspector.liveObject = second;
    await inspector.ready;
    inspector.store.set('/position/y', 5);
    expect([first.x, first.y, second.x, second.y]).to.eql([1, 0, 2, 5]);
  });

  it("reads a second object into a branch too, and does not give it the first one's values", async () => {
    const [first, second] = [{ hp: 1 }, { hp: 2 }];
    const store = new EditorDocument({});
    const inspector = await mount(
      html`<gz-inspector path="/hero" .store=${store} .liveObject=${first}></gz-inspector>`,
    );
    inspector.liveObject = second;
    await inspector.ready;
    expect([first.hp, second.hp, inspector.store.value]).to.eql([1, 2, { hero: { hp: 2 } }]);
  });

  it("types into the orc's own instance after the game has dropped the bat", async () => {
    const game = { enemies: [{ hp: 10 }, { hp: 50 }, { hp: 300 }] };
    const inspector = await mount(html`<gz-inspector follow-selection .liveObject=${game}></gz-inspector>`);
    inspector.store.select(['/enemies/1']);
    await inspector.ready;
    game.enemies.shift();
    await keyboard.fill(control(inspector, 'Hp'), '55');
    expect(game.enemies).to.eql([{ hp: 55 }, { hp: 300 }]);
  });

  it('asks for a schema where the object leads back to itself, and reads it once one comes', async () => {
    const sprite = new Container({ parent: new Container() });
    const inspector = await mount(html`<gz-inspector .liveObject=${sprite}></gz-inspector>`);
    expect(textOf(part(inspector, 'error'))).to.match(/^liveObject: .* Give a schema/);
    inspector.schema = schema;
    await inspector.ready;
    expect([part(inspector, 'error'), inspector.value.angle]).to.eql([undefined, 0]);
  });

  it('shows what the game changes, but not over what is being typed', async () => {
    const sprite = new Container();
    const inspector = await inspect(sprite, { watch: true });
    const angle = control(inspector, 'Angle');
    sprite.angle = 45;
    await until(() => angle.value === '45');
    expect([inspector.store.dirty, inspector.store.canUndo]).to.eql([false, false]);
    await mouse.click(angle);
    await keyboard.press('Control+a');
    for (const key of '12') {
      sprite.angle += 7;
      await nextFrame().then(nextFrame);
      await keyboard.press(key);
    }
    await keyboard.press('Enter');
    expect([Math.round(sprite.angle), JSON.parse(inspector.store.serialize()).angle]).to.eql([12, 12]);
  });

  it('stops writing when the element leaves the page', async () => {
    const sprite = new Container();
    const inspector = await inspect(sprite, { watch: true });
    inspector.remove();
    inspector.store.set('/angle', 90);
    expect(sprite.angle).to.equal(0);
  });
});
