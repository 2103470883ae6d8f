import { Animator, readSpriteSheet } from '../../../components/runtime.js';
import { asepriteJson } from './sheets.js';

/** The frames of `swing` start at progress 0, 0.1, 0.4 and 0.5 of its one second. */
export const sheet = readSpriteSheet(
  asepriteJson(
    [100, 300, 100, 500],
    [
      { name: 'swing', from: 0, to: 3 },
      { name: 'back', from: 0, to: 3, direction: 'reverse' },
      { name: 'bounce', from: 0, to: 3, direction: 'pingpong' },
    ],
  ),
);

export const timed = (name, duration, events = [], rest = {}) => ({
  name,
  motion: { type: 'timed', duration },
  events,
  ...rest,
});
export const clip = (name, events = [], rest = {}) => ({ name, motion: { type: 'clip', clip: name }, events, ...rest });

/** Events that are named after their progress. */
export const at = (...points) => points.map((progress) => ({ name: String(progress), progress }));
export const enter = (name) => ({ name, timing: 'enter' });
export const exit = (name) => ({ name, timing: 'exit' });

/** An animator in the first of these states. `fired()` gives the names that fired since it was last called. */
export function playing(...states) {
  const animator = new Animator({ states }, { sheet });
  const log = [];
  let read = 0;
  animator.on('*', (event) => log.push(event));
  animator.play(states[0].name);
  const fired = () =>
    log
      .slice(read, (read = log.length))
      .map(({ name }) => name)
      .join(' ');
  const advance = (seconds) => (animator.advance(seconds), fired());
  return { animator, log, fired, advance };
}
