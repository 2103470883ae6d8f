// Draws the game with pixi.js.
import { applyCamera, applyTransform25D, attachPixiSprite } from 'gizmokit/adapters';
import { particlesAt, project25d } from 'gizmokit/runtime';
import { Application, Assets, Container, Graphics, Sprite, TilingSprite } from 'pixi.js';

const PICTURES = 'street fighter bruiser bruiser-blue bruiser-red barrel chest crate hydrant lamp'.split(' ');
/** The least of the street that is on show at a zoom of 1, in its own pixels. */
const VIEW = { width: 260, height: 240 };
const [SKY, ROAD, INK] = ['#4b3869', '#3e3b58', '#241734'];

export async function createScene(canvas, game) {
  const app = new Application();
  await app.init({ canvas, background: SKY, resolution: devicePixelRatio });
  await Assets.load(
    PICTURES.map((alias) => ({
      alias,
      src: new URL(`../assets/${alias}.png`, import.meta.url).href,
      data: { scaleMode: 'nearest' },
    })),
  );

  const world = app.stage.addChild(new Container());
  world.addChild(new Graphics().rect(-3200, VIEW.height - 1, 12_800, 2000).fill(ROAD));
  world.addChild(new TilingSprite({ texture: Assets.get('street'), x: -3200, width: 12_800, height: VIEW.height }));
  const [shadows, things, overlay] = [new Graphics(), new Container({ sortableChildren: true }), new Graphics()];
  world.addChild(shadows, things, overlay);
  applyCamera(game.rig, world);

  // The rig counts in the street's pixels, so one profile suits a window of any size.
  new ResizeObserver(() => {
    const { clientWidth: width, clientHeight: height } = canvas;
    if (!width || !height) return;
    const scale = Math.min(width / VIEW.width, height / VIEW.height);
    app.renderer.resize(width, height);
    app.stage.scale.set(scale);
    game.rig.resize(width / scale, height / scale);
    app.render();
  }).observe(canvas);

  /** By fighter or prop. */
  const sprites = new Map();
  let effects = [];

  function place(thing, transform, look) {
    let sprite = sprites.get(thing);
    if (sprite?.label !== look) {
      sprite?.destroy();
      sprite = things.addChild(new Sprite({ label: look, texture: Assets.get(look), anchor: { x: 0.5, y: 1 } }));
      if (thing.animator) attachPixiSprite(thing.animator, sprite);
      sprites.set(thing, sprite);
    }
    applyTransform25D(sprite, transform, game.level.space);
    return sprite;
  }

  function drawFighter(fighter, seconds) {
    const { transform, stats, health } = fighter;
    const sprite = place(fighter, transform, stats.look);
    const gone = health === 0 && transform.y === 0 && fighter !== game.hero;
    sprite.alpha = gone ? Math.max(0, sprite.alpha - 3 * seconds) : 1;
    const floor = project25d({ x: transform.x, y: 0, z: transform.z }, game.level.space);
    const radius = (13 * transform.scale) / (1 + transform.y / 90);
    shadows.ellipse(floor.x, floor.y - 1, radius, radius / 3.5).fill({ color: INK, alpha: 0.45 * sprite.alpha });
  }

  function drawEffect(effect, seconds) {
    const particles = particlesAt(effect.payload, (effect.age += seconds));
    for (const { x, y, size, color, alpha } of particles) {
      overlay.rect(effect.x + x * effect.scaleX - size / 2, effect.y + y * effect.scale - size / 2, size, size);
      overlay.fill({ color, alpha });
    }
    return particles.length > 0;
  }

  return {
    app,
    world,
    chestOf: ({ transform: { x, y, z, scale } }) => project25d({ x, y: y + 20 * scale, z }, game.level.space),
    addEffect(payload, transform) {
      const { scale, scaleX } = transform;
      effects.push({ payload, age: 0, scale, scaleX, ...project25d(transform, game.level.space) });
    },
    draw(seconds) {
      const { fighters, level } = game;
      for (const [thing, sprite] of sprites) {
        if (!fighters.includes(thing) && !level.props.includes(thing) && sprites.delete(thing)) sprite.destroy();
      }
      shadows.clear();
      overlay.clear();
      for (const prop of level.props) place(prop, prop.spawn, prop.stats.look);
      for (const fighter of fighters) drawFighter(fighter, seconds);
      effects = effects.filter((effect) => drawEffect(effect, seconds));
    },
  };
}
