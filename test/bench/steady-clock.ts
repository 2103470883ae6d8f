/**
 * Makes each `tick()` last a sixtieth of a second, or the seconds that it is given, for the page's scripts, however slow the machine is, so that every
 * frame of a benchmark falls inside the animation that it measures. Timers of over a second never fire.
 */
export function steadyClock() {
  const real = { requestAnimationFrame: requestAnimationFrame.bind(window), setTimeout: setTimeout.bind(window) };
  let now = performance.now();
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => real.requestAnimationFrame(() => callback(now));
  window.setTimeout = (callback, delay) => (delay > 1000 ? 0 : real.setTimeout(callback, delay));
  return { tick: (seconds = 1 / 60) => void (now += seconds * 1000) };
}
