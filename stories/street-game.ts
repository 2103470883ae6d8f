// A small pixi.js game that knows nothing of Gizmokit.

export async function streetGame() {
  const { Application, Assets, Sprite } = await import('pixi.js');
  const app = new Application();
  await app.init({ width: 640, height: 240, autoStart: false });
  app.canvas.style.cssText = 'display: block; width: 100%; image-rendering: pixelated';

  const [street, heroPicture, guardPicture, cratePicture] = await Promise.all(
    ['street', 'hero-still', 'enemy-still', 'crate'].map((name) =>
      Assets.load({ src: new URL(`assets/${name}.png`, document.baseURI).href, data: { scaleMode: 'nearest' } }),
    ),
  );
  app.stage.addChild(new Sprite(street));
  const stand = (texture, x, y) => app.stage.addChild(new Sprite({ texture, x, y, anchor: { x: 0.5, y: 1 } }));
  const addCrate = () => stand(cratePicture, 0, 0);

  const crates = [stand(cratePicture, 60, 186), stand(cratePicture, 560, 192)];
  const hero = stand(heroPicture, 150, 214);
  const guardSprite = stand(guardPicture, 0, 0);
  const guard = { speed: 70, hop: 6, left: 280, right: 500, x: 280 };

  let [x, direction] = [guard.x, 1];
  app.ticker.add(({ deltaMS }) => {
    if (x >= guard.right) direction = -1;
    if (x <= guard.left) direction = 1;
    x += (direction * guard.speed * deltaMS) / 1000;
    guard.x = Math.round(x);
    guardSprite.position.set(guard.x, 210 - Math.abs(Math.sin(x / 12)) * guard.hop);
    guardSprite.scale.x = direction;
  });

  return { app, objects: { hero, guard, crates }, addCrate };
}
