// Many animators on one shared file: the time for a step, and what a step allocates when nothing fires.
import { GCProfiler, getHeapStatistics } from 'node:v8';
import { Animator } from '../../components/runtime.js';

const ANIMATORS = 10_000;
const STEP = 1 / 60;

/** Animators at scattered points of a loop of one second, whose events lie evenly between two progresses. */
function crowd(eventCount, from = 0, to = 1, reach = 1) {
  const events = Array.from({ length: eventCount }, (_, index) => ({
    name: 'step',
    progress: from + ((to - from) * index) / eventCount,
  }));
  const data = { states: [{ name: 'walk', motion: { type: 'timed', duration: 1 }, loop: true, events }] };
  const tally = { fired: 0 };
  const animators = Array.from({ length: ANIMATORS }, (_, index) => {
    const animator = new Animator(data);
    animator.on('step', () => tally.fired++);
    animator.play('walk');
    animator.seek((reach * index) / ANIMATORS);
    return animator;
  });
  const run = (steps, seconds) => {
    for (let step = 0; step < steps; step++) for (let at = 0; at < ANIMATORS; at++) animators[at].advance(seconds);
  };
  return { run, tally };
}

/** Processor milliseconds and heap bytes for one step of all, once the code is warm. */
function measure({ run, tally }, seconds, steps = 300) {
  run(steps, seconds);
  globalThis.gc();
  tally.fired = 0;
  const collections = new GCProfiler();
  collections.start();
  const [time, heap] = [process.cpuUsage(), getHeapStatistics().used_heap_size];
  run(steps, seconds);
  const grown = getHeapStatistics().used_heap_size - heap;
  const used = ({ heapStatistics }) => heapStatistics.usedHeapSize;
  const freed = collections.stop().statistics.reduce((sum, each) => sum + used(each.beforeGC) - used(each.afterGC), 0);
  const bytes = (grown + freed) / steps;
  return { time: process.cpuUsage(time).user / 1000 / steps, bytes, fired: tally.fired / steps };
}

const name = `${ANIMATORS.toLocaleString('en')} animators on one file`;
const busy = measure(crowd(4), STEP);
console.log(`${name}, 4 events a lap: ${busy.time.toFixed(2)} ms a step, in which ${Math.round(busy.fired)} fire`);

// These stay in the first half of the lap, and all events lie in the second.
for (const eventCount of [10, 10_000]) {
  const { time, bytes, fired } = measure(crowd(eventCount, 0.5, 1, 0.25), 1 / 3000);
  if (fired > 0) throw new Error('An event fired.');
  const allocated = `${(bytes / ANIMATORS).toFixed(3)} bytes an animator${bytes / ANIMATORS >= 0.1 ? ': MISSED' : ''}`;
  console.log(
    `${name}, ${eventCount.toLocaleString('en')} events, none crossed: ${time.toFixed(2)} ms a step, ${allocated}`,
  );
}
