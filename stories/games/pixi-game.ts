import { Application, Container, Sprite, Texture } from 'pixi.js';
import { pixiView } from '../../components/game/engines/index.js';
import { driftAt, Guard, loadArt, SCREEN, type Game, type Level } from './patrol.js';

export async function start(parent: HTMLElement, level: Level): Promise<Game> {
  const art = await loadArt();
  const app = new Application();
  await app.init({ ...SCREEN, resolution: devicePixelRatio });
  parent.append(app.canvas);

  const world = app.stage.addChild(new Container({ x: SCREEN.width / 2, y: SCREEN.height / 2 }));
  const add = (image: HTMLImageElement, anchor = { x: 0.5, y: 1 }): Sprite => {
    const texture = Texture.from(image);
    texture.source.scaleMode = 'nearest';
    return world.addChild(new Sprite({ texture, anchor }));
  };
  add(art.street, { x: 0, y: 0 });
  const [chest, body] = [add(art.chest), add(art.guard)];

  const guard = new Guard(level.guard);
  app.ticker.add(({ deltaMS, lastTime }) => {
    guard.walk(deltaMS / 1000);
    body.position.copyFrom(guard.position);
    body.scale.x = guard.facing;
    chest.position.copyFrom(level.chest.position);
    const camera = driftAt(lastTime);
    world.pivot.copyFrom(camera);
    world.scale.set(camera.zoom);
  });
  // The pools stay, since the kit's own renderers share them.
  const stop = (): void => app.destroy({ removeView: true, releaseGlobalResources: false }, { children: true });
  return { view: pixiView(app, world), stop };
}
