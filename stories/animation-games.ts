// Two small pixi.js games. Each plays the file that the timeline under it edits, and takes every edit at once.
import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { Application, Assets, Container, Graphics, Sprite } from 'pixi.js';
import { attachPixiSprite } from '../components/game/engines/index.js';
import { AnimationEventQueue, Animator, particlesAt, readSpriteSheet } from '../components/runtime.js';

const [WIDTH, HEIGHT, ZOOM, FLOOR] = [240, 68, 3, 62];
const TICK = 1 / 20;
const BUTTON = 'padding: 6px 16px; border: 0; border-radius: 5px; background: #ffd75e; color: #1d2029; font: inherit';

async function loadActor(name, data, parent, x) {
  const [json, picture] = await Promise.all([
    fetch(`assets/${name}.json`).then((response) => response.json()),
    Assets.load({ src: new URL(`assets/${name}.png`, document.baseURI).href, data: { scaleMode: 'nearest' } }),
  ]);
  const animator = new Animator(data, { sheet: readSpriteSheet(json) });
  const sprite = parent.addChild(new Sprite({ x, y: FLOOR }));
  attachPixiSprite(animator, sprite, picture);
  animator.play(data.states[0].name);
  return { animator, sprite };
}

/** The hero on a floor, with its effects and sounds. `rules` adds the rest, and returns what runs on each frame. */
async function startGame(root, rules) {
  const timeline = root.querySelector('gz-event-timeline');
  const app = new Application();
  await app.init({ width: WIDTH * ZOOM, height: HEIGHT * ZOOM, background: '#2b2547', roundPixels: true });
  await timeline.ready;
  const world = app.stage.addChild(new Container({ scale: ZOOM }));
  world.addChild(new Graphics().rect(0, FLOOR - 3, WIDTH, HEIGHT).fill('#453c66'));
  const hero = await loadActor('hero', timeline.value, world, 96);
  timeline.store.subscribe((data) => data && hero.animator.setData(data), { path: '' });

  let effects = [];
  hero.animator.on('*', ({ payload, phase }) => {
    if (phase === 'end') return;
    if (payload?.type === 'effect') effects.push({ payload, age: 0 });
    if (payload?.type === 'sound' && payload.src) new Audio(`assets/${payload.src}`).play().catch(console.warn);
  });

  const ink = new Graphics();
  const [status, buttons] = [root.querySelector('output'), root.querySelectorAll('button')];
  const update = await rules({ world, hero, ink, buttons, say: (text) => (status.value = text) });
  world.addChild(ink);
  app.ticker.add(({ deltaMS }) => {
    ink.clear();
    hero.animator.advance(deltaMS / 1000);
    update(deltaMS / 1000);
    for (const effect of effects) {
      for (const { x, y, size, color, alpha } of particlesAt(effect.payload, (effect.age += deltaMS / 1000)))
        ink.rect(hero.sprite.x + x - size / 2, FLOOR + y - size / 2, size, size).fill({ color, alpha });
    }
    effects = effects.filter(({ age }) => age < 3);
  });
  app.canvas.style.cssText = 'display: block; max-width: 100%; border-radius: 6px; image-rendering: pixelated';
  root.querySelector('figure').prepend(app.canvas);
  return () => app.destroy({ removeView: true, releaseGlobalResources: false }, { children: true });
}

function gameStory(state, labels, rules) {
  let running;
  const run = (root) => {
    void running?.then((stop) => stop());
    // Lit calls this before the children are on the page.
    running = root && Promise.resolve().then(() => startGame(root, rules));
  };
  return html`<div ${ref(run)} style="display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px">
    <figure style="display: grid; gap: 8px; justify-items: center; margin: 0">
      <figcaption style="display: flex; flex-wrap: wrap; gap: 8px; align-items: center; width: min(100%, 720px)">
        ${labels.map((label) => html`<button style=${BUTTON}>${label}</button>`)}
        <output></output>
      </figcaption>
    </figure>
    <gz-event-timeline src="assets/hero.animator.json" state=${state}></gz-event-timeline>
  </div>`;
}

export const reloadGame = () =>
  gameStory('reload', ['Fire', 'Reload'], ({ hero, ink, buttons: [fire, reload], say }) => {
    const MAGAZINE = 6;
    let ammunition = 1;
    let bullets = [];
    hero.animator.on('refill', ({ payload }) => {
      ammunition = Math.min(payload?.value ?? MAGAZINE, 20);
      say('The magazine is in.');
    });
    reload.onclick = () => {
      hero.animator.play('reload');
      say('Reloading… Fire before the magazine is in, and it gives nothing.');
    };
    fire.onclick = () => {
      if (hero.animator.state === 'reload') hero.animator.play('idle');
      say(ammunition > 0 ? '' : 'Empty. Reload.');
      if (ammunition === 0) return;
      ammunition--;
      bullets.push(hero.sprite.x + 16);
    };
    say('Drag the refill marker to another frame, and reload again.');
    return (seconds) => {
      bullets = bullets.map((x) => x + 320 * seconds).filter((x) => x < WIDTH);
      for (const x of bullets) ink.rect(x, FLOOR - 19, 6, 2).fill('#7fe7ff');
      for (let slot = 0; slot < Math.max(MAGAZINE, ammunition); slot++)
        ink.rect(6 + slot * 6, 6, 4, 10).fill(slot < ammunition ? '#ffd75e' : '#453c66');
    };
  });

const enemyData = {
  states: [
    { name: 'walk', motion: { type: 'clip', clip: 'walk' }, loop: true },
    { name: 'hurt', motion: { type: 'clip', clip: 'hurt' }, next: 'walk' },
  ],
};

export const attackGame = () =>
  gameStory('attack', ['Attack'], async ({ world, hero, ink, buttons: [attack], say }) => {
    const enemy = await loadActor('enemy', enemyData, world, 150);
    enemy.sprite.scale.x = -1;
    let health = 60;
    /** The hitbox of the range that is open, and whether it has landed. */
    let blow;
    let unspent = 0;

    const strike = () => {
      if (!blow || blow.hasLanded) return;
      const { center, size, value = 1 } = blow.hitbox;
      const reachesAcross = Math.abs(hero.sprite.x + center.x - enemy.sprite.x) < size.x / 2 + 11;
      if (!reachesAcross || Math.abs(center.y + 18) > size.y / 2 + 14) return;
      blow.hasLanded = true;
      health = health > value ? health - value : 60;
      enemy.animator.play('hurt');
      say(`Hit for ${value}.`);
    };
    const queue = new AnimationEventQueue();
    hero.animator.on('*', (event) => queue.push(event));
    queue.on('hit', ({ phase, payload }) => {
      if (phase === 'end' && blow && !blow.hasLanded) say('Missed.');
      blow = phase === 'begin' && payload?.type === 'hitbox' ? { hitbox: payload } : undefined;
      // At once, since a short range may begin and end in one tick.
      strike();
    });
    const tick = () => {
      queue.tick();
      enemy.sprite.x = enemy.animator.state === 'hurt' ? enemy.sprite.x + 3 : Math.max(124, enemy.sprite.x - 1);
      strike();
    };
    attack.onclick = () => hero.animator.play('attack');
    say('It hurts only while the red box shows. Move the box or its range, and attack again.');

    return (seconds) => {
      enemy.animator.advance(seconds);
      for (unspent += seconds; unspent >= TICK; unspent -= TICK) tick();
      ink.rect(enemy.sprite.x - 12, FLOOR - 44, 24, 3).fill('#171326');
      ink.rect(enemy.sprite.x - 12, FLOOR - 44, (24 * health) / 60, 3).fill('#7bdc8f');
      if (!blow) return;
      const { center, size } = blow.hitbox;
      ink.rect(hero.sprite.x + center.x - size.x / 2, FLOOR + center.y - size.y / 2, size.x, size.y);
      ink.fill({ color: '#ff6b6b', alpha: 0.35 });
    };
  });
