/** The input map that these tests play with. */
export const controls = {
  format: 'gizmokit/input-map',
  version: 1,
  actions: {
    move: { type: 'vector', bindings: [{ up: 'KeyW', down: 'KeyS', left: 'KeyA', right: 'KeyD' }, 'pad:leftStick'] },
    jump: { type: 'button', title: 'Jump', bindings: ['Space', 'pad:south'] },
    dash: { bindings: ['ShiftLeft', 'mouse:right', 'pad:rightTrigger'] },
    pause: { bindings: ['Escape', 'pad:start'] },
  },
};

/** Advances a step, and says what it reports of an action, such as "pressed held". */
export function step(map, name) {
  map.advance(1 / 60);
  return ['pressed', 'held', 'released'].filter((reader) => map[reader](name)).join(' ');
}

/** Advances a step, and gives a vector to four decimals. */
export function stepVector(map, name = 'move') {
  map.advance(1 / 60);
  const { x, y } = map.vector(name);
  return [x, y].map((value) => Number(value.toFixed(4)));
}
