// One visit to the showcase in Chromium, with real keys and a real mouse. Each test goes on from the one before.
import { after, before, describe, it } from 'node:test';
import { expect } from 'chai';
import { openShowcase } from './showcase-page.js';

describe('the showcase', () => {
  let load, page, complaints, close, until, read, hold, undo, drag, fill;
  before(async () => ({ load, page, complaints, close, until, read, hold, undo, drag, fill } = await openShowcase()));
  after(() => close());

  const press = (key) => page.keyboard.press(key);
  const heroIsIdle = "game.hero.animator.state === 'idle' && !game.hero.wished";
  const cameraRests = 'Math.abs(game.rig.pose.zoom - 1.1) < 1e-6 && Math.abs(game.rig.pose.x - 320) < 1e-6';

  /** Swings once, and gives the frame of the clip on which the blow began. */
  async function swing() {
    await until(heroIsIdle);
    await read(
      `window.blow = new Promise((landed) => game.hero.animator.on('hit', () => landed(game.hero.animator.sheetFrame))), 0`,
    );
    await press('x');
    // The attack's clip follows 4 idle frames, 8 of the run and 2 of the jump.
    const frame = (await read('blow')) - 14;
    await until(heroIsIdle);
    return frame;
  }

  it('loads a level with no issues', async () => {
    await load();
    expect(await read('store.issues')).to.eql([]);
  });

  it('jumps without leaving its lane, and lands', async () => {
    await read(`window.heights = [], game.hero.animator.subscribe(() => heights.push(game.hero.transform.y)), 0`);
    await press('z');
    await until('heights.some((y) => y > 0) && heights.at(-1) === 0');
    expect(await read('Math.max(...heights)')).to.be.within(44, 46);
    expect(await read('game.hero.transform.z')).to.equal(70);
  });

  it('opens the editors on one key, and locks the camera when the hero walks into a fight', async () => {
    await press('e');
    await until('handles()?.handles.length > 0');
    await hold('ArrowRight', 'game.fight');
    await until(cameraRests);
    await hold('ArrowLeft', 'game.hero.transform.x === 126');
    expect(await read('[game.fight.name, Math.round(game.rig.pose.x)]')).to.eql(['Fight!', 320]);
  });

  it('walks an enemy to a patrol point that was dragged', async () => {
    await drag('/enemies/0/patrol/0', { x: 330, z: 30 });
    const { x, z } = await read("store.get('/enemies/0/patrol/0')");
    expect(Math.hypot(x - 330, z - 30)).to.be.below(2);
    await read('window.enemy = game.enemies[0], 0');
    await until('Math.hypot(enemy.transform.x - 330, enemy.transform.z - 30) < 9');
  });

  it('puts an enemy where its spawn point is dragged, and lands a hit there on frame 3', async () => {
    await drag('/enemies/0/spawn', { x: 300, z: 70 });
    await fill('#selection gz-inspector >>> [role=spinbutton][aria-label=Speed]', 0);
    await drag('/enemies/0/spawn', { x: 160, z: 70 });
    expect(await read('enemy.transform.x')).to.be.closeTo(160, 1);
    await hold('d', "game.hero.transform.facing === 'right'");
    await drag('/enemies/0/spawn', { x: (await read('game.hero.transform.x')) + 26, z: 70 });
    expect([await swing(), await read('enemy.health')]).to.eql([3, 30]);
  });

  it('lands it on frame 4 once its marker has moved', async () => {
    await page.click('gz-event-timeline >>> [part~=marker][aria-label^=hit]');
    await press('ArrowRight');
    expect([await swing(), await read('enemy.health')]).to.eql([4, 20]);
  });

  it("zooms as soon as the camera's profile says so", async () => {
    await page.click('nav[aria-label=Tools] ::-p-text(Camera)');
    await page.click('gz-camera-profile-editor >>> ::-p-text(Close in)');
    await fill('gz-camera-profile-editor >>> [role=spinbutton][aria-label=Zoom]', 1.5);
    await until('game.rig.pose.zoom === 1.5');
  });

  it('flies the coins of a beaten enemy to the counter', async () => {
    await page.click('main > canvas', { offset: { x: 400, y: 80 } });
    await read("gold.addEventListener('gz-settle', ({ amount }) => (window.settled = amount))");
    await swing();
    await swing();
    // Only a reward that has a place to fly from settles.
    await until('window.settled');
    expect(await read('[enemy.health, settled, gold.shown]')).to.eql([0, 35, 35]);
  });

  it('takes back the edits of every editor with one history', async () => {
    await undo();
    await until('game.rig.pose.zoom === 1.1');
    await undo();
    expect(await swing()).to.equal(3);
    while (await read('store.canUndo')) await undo();
    expect(await read('[store.dirty, enemy.health, enemy.stats.speed, enemy.data.spawn.position.x]')).to.eql([
      false,
      40,
      46,
      345,
    ]);
  });

  it('lets the enemies fight back once the editors close, and sells a potion for the wounds', async () => {
    await press('e');
    await until('game.hero.health < 100');
    await press('b');
    const health = await read('game.hero.health');
    await page.locator('gz-shop-item').click();
    expect(await read('[gold.value, game.hero.health]')).to.eql([15, Math.min(100, health + 60)]);
  });

  it('has kept its console clean', () => {
    expect(complaints).to.eql([]);
  });
});
