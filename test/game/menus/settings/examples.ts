export const schema = {
  properties: {
    music: { type: 'integer', minimum: 0, maximum: 100, multipleOf: 5, default: 80, 'x-unit': '%', 'x-group': 'Sound' },
    subtitles: { type: 'boolean', default: true, description: 'Shows what is said.', 'x-group': 'Sound' },
    difficulty: { enum: ['easy', 'normal', 'hard'], default: 'normal' },
    name: { type: 'string', title: 'Your name', default: 'Rook', minLength: 1, maxLength: 20 },
  },
};

export const defaults = { music: 80, subtitles: true, difficulty: 'normal', name: 'Rook' };

export const controls = {
  actions: {
    move: {
      type: 'vector',
      title: 'Move',
      bindings: [{ up: 'KeyW', down: 'KeyS', left: 'KeyA', right: 'KeyD' }, 'pad:leftStick'],
    },
    jump: { title: 'Jump', bindings: ['Space', 'pad:south'] },
    dash: { title: 'Dash', bindings: ['KeyX'] },
    pause: { title: 'Pause', bindings: ['Escape', 'pad:start'] },
  },
};
