const actions = {
  move: { type: 'vector', bindings: [{ up: 'KeyW', down: 'KeyS', left: 'KeyA', right: 'KeyD' }, 'pad:leftStick'] },
  jump: { bindings: ['Space', 'pad:south'] },
  dash: { bindings: ['ShiftLeft', 'pad:rightTrigger'] },
};

/** Puts markup inside a `<gz-input>` that has the actions `move`, `jump` and `dash`. */
export const withInput = (markup: string): string =>
  `<gz-input><script type="application/json">${JSON.stringify({ actions })}</script>${markup}</gz-input>`;
