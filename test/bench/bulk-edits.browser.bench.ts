// Duplicating and deleting with everything selected. Ten times the size may cost twelve times as much: compare with `--scale 0.1`.
import { expect } from 'chai';
import '../../components/elements/inspector.js';
import '../../components/elements/vector-canvas.js';
import { EditorDocument } from '../../components/runtime.js';

const enemyAt = (index) => ({
  at: {
    x: Math.round(100 + 990 * ((index * 0.7548776662) % 1)),
    y: Math.round(60 + 580 * ((index * 0.569840291) % 1)),
  },
  loot: [{ gold: index }],
});

const textOf = (enemies) =>
  `{\n  "enemies": [\n${enemies.map((enemy, index) => `    ${JSON.stringify(enemy)}, // Enemy ${index}\n`).join('')}  ]\n}\n`;

const KEYS = { duplicate: { key: 'd', code: 'KeyD', ctrlKey: true }, delete: { key: 'Delete', code: 'Delete' } };

/** The canvas acts on the selected enemies, and the inspector on the loot of each. */
const editors = {
  canvas: {
    make: () => document.createElement('gz-vector-canvas'),
    run(canvas, command) {
      const event = new KeyboardEvent('keydown', { ...KEYS[command], bubbles: true, composed: true });
      canvas.shadowRoot.querySelector('[part~=view]').dispatchEvent(event);
    },
    count: ({ enemies }) => enemies.length,
  },
  inspector: {
    make: () => Object.assign(document.createElement('gz-inspector'), { followSelection: true }),
    run: (inspector, command) => inspector.shadowRoot.querySelector(`[part~=${command}]`).click(),
    count: ({ enemies }) => enemies.flatMap(({ loot }) => loot).length,
  },
};

async function allSelected(editor, size, isLive) {
  const game = { enemies: Array.from({ length: size }, (_, index) => enemyAt(index)) };
  const store = EditorDocument.fromText(textOf(game.enemies));
  const element = Object.assign(editor.make(), { store, liveObject: isLive ? game : undefined });
  element.style.cssText = 'width: 1200px; height: 700px';
  await document.body.appendChild(element).ready;
  store.select(game.enemies.map((_, index) => `/enemies/${index}`));
  await element.ready;
  return { element, store, game };
}

function rowsOf(name, editor, command) {
  const title = `${command} with all selected in the ${name}`;
  const isDone = (value, size) => void expect(editor.count(value)).to.equal(command === 'delete' ? 0 : 2 * size);
  const doing = (isLive) => async (size) => {
    const { element, store, game } = await allSelected(editor, size, isLive);
    return {
      frame: () => (editor.run(element, command), element.ready),
      check: () => isDone(isLive ? game : store.value, size),
    };
  };
  async function done(size) {
    const state = await allSelected(editor, size, true);
    editor.run(state.element, command);
    await state.element.ready;
    return state;
  }
  return [
    { name: title, frames: 1, ours: doing(false) },
    { name: '  with a live object', frames: 1, ours: doing(true) },
    {
      name: '  undo or redo that',
      frames: 2,
      async ours(size) {
        const { element, store, game } = await done(size);
        const frame = (index) => {
          store[index === 0 ? 'undo' : 'redo']();
          if (index === 0) expect(editor.count(game)).to.equal(size);
          return element.ready;
        };
        return { frame, check: () => isDone(game, size) };
      },
    },
    {
      name: '  write the file after it',
      frames: 1,
      async ours(size) {
        const { store } = await done(size);
        let text;
        return {
          frame: () => void (text = store.serialize()),
          check: () => isDone(EditorDocument.fromText(text).value, size),
        };
      },
    },
  ].map((row) => ({ ...row, size: 10_000 }));
}

export default Object.entries(editors).flatMap(([name, editor]) =>
  Object.keys(KEYS).flatMap((command) => rowsOf(name, editor, command)),
);
