/**
 * Stops the clock of the page's scripts, and moves it on at each `tick(seconds)`. However slow the machine is, every
 * frame of a benchmark then falls inside the animation that it measures. Timers of over a second never fire.
 */
export function steadyClock() {
  const real = { requestAnimationFrame: requestAnimationFrame.bind(window), setTimeout: setTimeout.bind(window) };
  let now = performance.now();
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => real.requestAnimationFrame(() => callback(now));
  window.setTimeout = (callback, delay) => (delay > 1000 ? 0 : real.setTimeout(callback, delay));
  return { tick: (seconds = 1 / 60) => void (now += seconds * 1000) };
}
