import { canvasView } from '../../components/game/engines/index.js';
import { driftAt, Guard, loadArt, SCREEN, type Game, type Level, type Point } from './patrol.js';

export async function start(parent: HTMLElement, level: Level): Promise<Game> {
  const art = await loadArt();
  const canvas = parent.appendChild(document.createElement('canvas'));
  [canvas.width, canvas.height] = [SCREEN.width * devicePixelRatio, SCREEN.height * devicePixelRatio];
  const context = canvas.getContext('2d')!;
  const guard = new Guard(level.guard);
  let worldMatrix: DOMMatrix | undefined;

  const stand = (image: HTMLImageElement, { x, y }: Point, facing = 1): void => {
    context.setTransform(worldMatrix!.translate(x, y).scale(facing, 1));
    context.drawImage(image, -image.width / 2, -image.height);
  };
  let last = performance.now();
  let request = requestAnimationFrame(function frame(time) {
    request = requestAnimationFrame(frame);
    guard.walk(Math.max(0, time - last) / 1000);
    last = time;
    const { x, y, zoom } = driftAt(time);
    context.reset();
    context.imageSmoothingEnabled = false;
    context.translate(canvas.width / 2, canvas.height / 2);
    context.scale(zoom * devicePixelRatio, zoom * devicePixelRatio);
    context.translate(-x, -y);
    worldMatrix = context.getTransform();
    context.drawImage(art.street, 0, 0);
    stand(art.chest, level.chest.position);
    stand(art.guard, guard.position, guard.facing);
  });
  return { view: canvasView(canvas, () => worldMatrix), stop: () => cancelAnimationFrame(request) };
}
