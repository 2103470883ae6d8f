// Keys, and the buttons on the page that have a `data-action`.

// prettier-ignore
const KEYS = {
  ArrowLeft: 'left', ArrowRight: 'right', ArrowUp: 'up', ArrowDown: 'down',
  KeyA: 'left', KeyD: 'right', KeyW: 'up', KeyS: 'down',
  KeyX: 'attack', KeyJ: 'attack', KeyZ: 'jump', KeyK: 'jump', Space: 'jump',
  KeyB: 'shop', KeyE: 'edit', KeyM: 'sound', KeyR: 'restart',
};

/** Calls `commands[action]` on a press. Returns the function that gives the direction being held. */
export function attachControls(commands) {
  /** The action of each key or pointer that is down. */
  const held = new Map();
  const press = (source, action) => {
    held.set(source, action);
    commands.any();
    commands[action]?.();
  };

  // The editors keep the keys that they use, so these are the rest.
  addEventListener('keydown', (event) => {
    const [target] = event.composedPath();
    const forControl =
      target.matches('button, input') &&
      (event.code === 'Space' || (target.type === 'radio' && event.code.startsWith('Arrow')));
    if (!KEYS[event.code] || forControl || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!event.repeat) press(event.code, KEYS[event.code]);
  });
  addEventListener('keyup', ({ code }) => held.delete(code));
  addEventListener('blur', () => held.clear());

  for (const button of document.querySelectorAll('.pad button')) {
    button.addEventListener('pointerdown', ({ pointerId }) => press(pointerId, button.dataset.action));
    button.addEventListener('pointerleave', ({ pointerId }) => held.delete(pointerId));
  }
  for (const button of document.querySelectorAll('footer button')) {
    button.addEventListener('click', () => commands[button.dataset.action]());
    // The keyboard stays with the game, where Space jumps.
    button.addEventListener('mousedown', (event) => event.preventDefault());
  }

  return () => {
    const actions = [...held.values()];
    const x = actions.includes('right') - actions.includes('left');
    const z = actions.includes('up') - actions.includes('down');
    const length = Math.hypot(x, z) || 1;
    return { x: x / length, z: z / length };
  };
}
