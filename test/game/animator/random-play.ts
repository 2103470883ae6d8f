import { createHash } from 'node:crypto';
import { seededRandom } from '../../support/random.js';
import { asepriteJson } from './sheets.js';

const NAMES = ['a', 'b', 'c'];
const CLIPS = ['forward', 'reverse', 'pingpong'];

/**
 * Plays a random file with no transitions, by random calls, and gives a digest of all that a game can see, to the last
 * digit. `kit` has `Animator` and `readSpriteSheet`. Any change here outdates released-digests.json.
 */
export function digestOfPlay(kit, seed) {
  const random = seededRandom(seed);
  const pick = (...choices) => choices[Math.floor(random() * choices.length)];
  const progress = () => pick(Math.floor(random() * 11) / 10, random());
  const maybe = (fields) => (random() < 0.35 ? fields : {});
  const frame = () => Math.floor(random() * 6);
  const event = () => ({
    name: pick('hit', 'step', 'jump', 'turn'),
    timing: pick('update', 'update', 'update', 'enter', 'exit'),
    progress: progress(),
    ...maybe({ frame: frame() }),
    ...maybe(pick({ endProgress: progress() }, { endFrame: frame() })),
    ...maybe({ once: true }),
  });
  const children = CLIPS.map((clip, at) => ({ clip, at }));
  const states = NAMES.map((name) => ({
    name,
    motion: pick(
      { type: 'clip', clip: pick(...CLIPS) },
      { type: 'timed', duration: pick(0, 0.1, 0.5, 1 / 3) },
      { type: 'blend1d', parameter: 'speed', children },
    ),
    loop: pick(true, false),
    speed: pick(1, 1, -1, 2, 0.5),
    next: pick('', ...NAMES),
    events: Array.from({ length: frame() }, event),
  }));
  const tags = CLIPS.map((direction) => ({ name: direction, direction, from: 0, to: 3 }));
  const animator = new kit.Animator(
    { states },
    { sheet: kit.readSpriteSheet(asepriteJson([100, 300, 100, 500], tags)) },
  );

  const seen = [];
  let reactions = 0;
  animator.on('*', (fired) => seen.push(fired));
  animator.on('jump', () => reactions++ % 4 === 0 && reactions < 40 && animator.play(pick(...NAMES)));
  animator.on('turn', () => reactions++ % 4 === 0 && reactions < 40 && (animator.speed *= -1));
  animator.subscribe(() => seen.push('changed'));
  const advance = () => animator.advance(pick(0, 1 / 60, 0.1, 0.25, random(), pick(3, 3, 3, 3, 3, 2000)));
  const others = [
    () => animator.play(pick(...NAMES)),
    () => animator.seek(progress()),
    () => animator.setParameter('speed', 2 * progress()),
    () => (animator.speed = pick(1, 1, 0, -1, 2)),
    () => animator.setData(structuredClone({ states })),
    () => pick(true, false) && animator.stop(),
  ];
  for (let call = 0; call < 30; call++) {
    try {
      (call === 0 ? others[0] : pick(advance, advance, pick(...others)))();
    } catch (error) {
      seen.push(error.message);
    }
    seen.push(animator.state, animator.progress, animator.sheetFrame, animator.weights);
  }
  return createHash('sha1').update(JSON.stringify(seen)).digest('hex').slice(0, 8);
}
