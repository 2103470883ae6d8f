import { expect } from 'chai';

import { Animator, readSpriteSheet } from '../../../components/runtime.js';
import { control, findAll, focused, mount, part, record, textOf, until } from '../../support/page.js';
import { colorAt, keyboard, mouse, offset } from '../../support/user.js';
import {
  ASSETS,
  cellOf,
  COLORS,
  drop,
  errorOf,
  eventsOf,
  jsonFile,
  namesOf,
  pictureFile,
  pointAt,
} from './timeline-page.js';

const mountEmpty = () => mount('<gz-event-timeline></gz-event-timeline>');
const typeName = async (timeline, name) => {
  await until(() => focused() === part(timeline, 'clip-name'));
  await keyboard.type(name);
  await keyboard.press('Enter');
};

describe('A new user with a grid picture', () => {
  it('makes a four-way attack with a hitbox for each way, which a game plays', async () => {
    const timeline = await mountEmpty();
    const errors = record(timeline, 'gz-error');
    await drop(timeline, new File([await (await fetch(`${ASSETS}/ranger.png`)).blob()], 'ranger.png'));
    expect(timeline.value.sheet).to.deep.include({ image: 'ranger.png', frame: { x: 32, y: 32 } });
    for (const [row, direction] of ['down', 'up', 'right'].entries()) {
      await mouse.drag(await cellOf(timeline, 10 * row + 6), await cellOf(timeline, 10 * row + 9), { steps: 1 });
      await typeName(timeline, `cut ${direction}`);
    }
    await mouse.click(control(timeline, 'Done'));
    await mouse.doubleClick(pointAt(timeline, 0.3, part(timeline, 'hint')));
    await mouse.drag(part(timeline, 'range-end'), pointAt(timeline, 0.75));
    await mouse.click(control(timeline, 'Payload'));
    await keyboard.type('hitb');
    await keyboard.press('Enter');
    await mouse.click(await until(() => part(timeline, 'split-event')));
    await mouse.click(control(timeline, 'Face up'));
    await until(() => textOf(part(timeline, 'handle-value') ?? new Text()).startsWith('0, -32'));
    await mouse.click(control(timeline, 'Face left (mirrored)'));
    await until(
      () =>
        timeline.animator.flipped &&
        findAll(timeline, '[part~="marker-selected"]').length === 1 &&
        textOf(part(timeline, 'handle-value')).startsWith('16, -16'),
    );
    await mouse.click(part(timeline, 'handle'));
    await keyboard.press('ArrowLeft');

    const game = new Animator(timeline.value, { sheet: readSpriteSheet(timeline.value.sheet) });
    const hitboxFacing = (x, y) => {
      game.face({ x, y });
      game.play('cut');
      game.advance(0.15);
      return game.hitboxes.map(({ center }) => `${center.x} ${center.y}`).join();
    };
    expect([namesOf(timeline), eventsOf(timeline).length, errors]).to.eql([['cut'], 3, []]);
    expect([hitboxFacing(1, 0), hitboxFacing(-1, 0), hitboxFacing(0, -1), hitboxFacing(0, 1)]).to.eql([
      '17 -16',
      '-17 -16',
      '0 -32',
      '0 0',
    ]);
  });

  it('makes a clip by keyboard alone, and undoes it', async () => {
    const timeline = await mountEmpty();
    await drop(timeline, await pictureFile('row.png'));
    await until(() => focused() === part(timeline, 'cells'));
    await keyboard.press('ArrowRight', 'Shift+ArrowRight', 'Control+ArrowLeft', ' ', 'Enter');
    await typeName(timeline, ' blink ');
    expect([timeline.value.sheet.clips, namesOf(timeline)]).to.eql([{ blink: { frames: [1, 2, 1] } }, ['blink']]);
    await until(() => focused() === part(timeline, 'cells'));
    await keyboard.press('Control+z');
    expect([timeline.value.sheet.clips, timeline.value.states]).to.eql([{}, []]);
  });
});

describe('A file with a grid', () => {
  const sheet = {
    format: 'gizmokit/grid-sheet',
    image: 'row.png',
    size: { x: 16, y: 4 },
    frame: { x: 4, y: 4 },
    clips: { a: { frames: [2] } },
  };
  const file = { sheet, states: [{ name: 'a', motion: { type: 'clip', clip: 'a' } }] };

  it('asks for its picture, and is not changed by a copy of it', async () => {
    const timeline = await mountEmpty();
    await drop(timeline, jsonFile('hero.json', file));
    expect(errorOf(timeline)).to.contain('Its picture, row.png, was not found');
    await drop(timeline, await pictureFile('row (1).png'));
    expect([errorOf(timeline), timeline.value, await colorAt(part(timeline, 'view'))]).to.eql(['', file, COLORS[2]]);
  });
});

describe('The elements', () => {
  it('open a dropped Sparrow sheet', async () => {
    const timeline = await mountEmpty();
    const xml =
      '<TextureAtlas imagePath="row.png"><SubTexture name="a" x="4" y="0" width="4" height="4"/></TextureAtlas>';
    await drop(timeline, new File([xml], 'row.xml'), await pictureFile('row.png'));
    expect([timeline.value.sheet, await colorAt(part(timeline, 'view'))]).to.eql(['row.xml', COLORS[1]]);
  });

  it('stand a libGDX frame upright, which was turned counterclockwise', async () => {
    const timeline = await mountEmpty();
    // The top of the drawing lies at the left.
    await drop(
      timeline,
      new File(['row.png\na\nbounds:0,0,4,8\nrotate:90'], 'row.atlas'),
      await pictureFile('row.png'),
    );
    const view = part(timeline, 'view');
    expect([await colorAt(offset(view, 0, -20)), await colorAt(offset(view, 0, 20))]).to.eql(COLORS.slice(0, 2));
  });
});
