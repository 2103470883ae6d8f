import { Animator } from '../../../components/runtime.js';
import { sheet } from './logged.js';

export const range = (name, progress, endProgress, rest = {}) => ({ name, progress, endProgress, ...rest });
export const when = (...parameters) => parameters.map((parameter) => ({ parameter }));

/** An animator of this file that starts in its first state. `log` has `state.name phase` for each event. */
export function machine(data, options = { sheet }) {
  const animator = new Animator({ start: data.states[0].name, ...data }, options);
  const log = [];
  animator.on('*', ({ state, name, phase }) => log.push(`${state}.${name} ${phase}`));
  /** Advances, and gives the state and its progress. */
  const after = (seconds) => (animator.advance(seconds), `${animator.state} ${+animator.progress.toFixed(6)}`);
  return { animator, log, after };
}
