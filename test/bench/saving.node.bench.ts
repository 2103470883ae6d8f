// What it costs to make a file's text after edits. Each time is the best of several saves, so that a busy machine counts for little.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { fileText } from '../../components/editor/document/text/file-text.js';
import { EditorDocument } from '../../components/runtime.js';

const MOST_GROWTH = 12;
const range = (length) => [...Array(length).keys()];
const verdict = (ratio, limit) => `${ratio.toFixed(2)}x, limit ${limit}x${ratio > limit ? ': MISSED' : ''}`;
const best = (times) => Math.min(...times);

function millisecondsOf(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Saves a map of one-digit tiles, which has the most values for its size. It runs in a process with a capped heap. */
function saveTileMap(megabytes) {
  const textOf = (tile, objects) =>
    `{\n  // Cave\n  "tiles": [${tile}${',0'.repeat(megabytes * 5e5 - 50)}],\n  "objects": [${objects}]\n}\n`;
  const store = EditorDocument.fromText(textOf(0, '{ "x": 1 }'));
  store.set('/tiles/0', 7);
  store.insert('/objects/-', { x: 2 });
  const expected = textOf(7, '{ "x": 1 }, { "x": 2 }');
  const save = () => {
    if (store.serialize() !== expected) throw new Error('The map was not saved as edited.');
  };
  return best(range(3).map(() => millisecondsOf(save)));
}

function tileMap(megabytes, heap) {
  const flags = [...process.execArgv, `--max-old-space-size=${heap}`];
  const { status, stdout } = spawnSync(process.execPath, [...flags, fileURLToPath(import.meta.url), megabytes]);
  const result = status === 0 ? `${Math.round(stdout)} ms` : 'it crashed: MISSED';
  console.log(`save a tile map of ${megabytes} MB in a heap of ${heap} MB: ${result}`);
  return Number(stdout);
}

const listOf = (size) =>
  `[\n${range(size)
    .map((x) => `  { "x": ${x}, "y": 0 }, // point ${x}\n`)
    .join('')}]\n`;

const drags = {
  'two numbers': (store, index, x) => ['x', 'y'].forEach((axis) => store.set(`/${index}/${axis}`, x)),
  'the whole list': (store, index, x) => store.set('', store.value.with(index, { x, y: x })),
};

/** Each save is the first of its document, so that nothing kept from an earlier one helps it. */
function saveAfterDrags(size, count, drag, runs) {
  const times = range(runs).map(() => {
    const store = EditorDocument.fromText(listOf(size));
    for (const step of range(count)) {
      const gesture = store.begin('Drag');
      drag(store, (step * 7919) % size, -1 - step);
      gesture.commit();
    }
    return millisecondsOf(() => store.serialize());
  });
  return best(times);
}

const bulkEdits = {
  removals: (items) => [[], items.map((_, index) => ({ op: 'remove', path: `/${items.length - 1 - index}` }))],
  copies: (items) => [
    items.flatMap((item) => [item, item]),
    items.map((value, index) => ({ op: 'add', path: `/${2 * index + 1}`, value, copyOf: `/${2 * index}` })),
  ],
};

function replay(size, editsOf) {
  const store = EditorDocument.fromText(listOf(size));
  const [value, edits] = editsOf(store.value);
  return best(range(5).map(() => millisecondsOf(() => fileText(value, [...store.edits, ...edits]))));
}

function printGrowth(name, small, large) {
  const times = `${small.toFixed(1)} ms, and ${large.toFixed(1)} ms at ten times the size`;
  console.log(`${name}: ${times}; ${verdict(large / small, MOST_GROWTH)}`);
}

if (process.argv[2]) console.log(saveTileMap(Number(process.argv[2])));
else {
  tileMap(5, 256);
  printGrowth('save a tile map of 1.9 MB', tileMap(1.9, 1024), tileMap(19, 1024));
  for (const [name, drag] of Object.entries(drags)) {
    // Until the engine has optimised the code, that is most of the cost.
    saveAfterDrags(2000, 600, drag, 3);
    const [few, many] = [10, 600].map((count) => saveAfterDrags(2000, count, drag, 15));
    const times = `${many.toFixed(1)} ms, and ${few.toFixed(1)} ms after 10`;
    console.log(`save 2,000 items after 600 drags that set ${name}: ${times}; ${verdict(many / few, 2)}`);
    printGrowth('the same', many, saveAfterDrags(20_000, 600, drag, 5));
  }
  for (const [name, editsOf] of Object.entries(bulkEdits)) {
    replay(10_000, editsOf);
    printGrowth(`save after 10,000 ${name} in one list`, replay(10_000, editsOf), replay(100_000, editsOf));
  }
}
