// The game's four files, in one workspace.
import { devtools } from 'gizmokit/devtools';

/** A kind of handle of our own: the two ends of a fight's arena, each with a line across the street. */
const arena = {
  kind: 'handle',
  type: 'arena',
  handles: (fight) =>
    ['from', 'to'].map((key) => ({
      key,
      position: { x: fight[key], y: 0, z: 90 },
      move: ({ x }) => ({ ...fight, [key]: Math.round(x) }),
    })),
  shapes: ({ from, to }) => [from, to].map((x) => ({ points: [0, 192].map((z) => ({ x, y: 0, z })) })),
};

export function attachEditors(game, view, step) {
  const tools = devtools({ view, open: false, pause: (paused) => (game.paused = paused), step });
  const level = tools.level('level.json', {
    label: 'Street',
    schemaSrc: 'level.schema.json',
    types: [arena],
    projection: '2.5d',
    spacePath: '/space',
  });
  tools.inspect('level.json', { label: 'Level' });
  const hero = tools.animator('fighter.animator.json', { label: "Hero's moves", state: 'attack' });
  const enemy = tools.animator('enemy.animator.json', { label: "Enemy's moves", state: 'attack' });
  tools.camera('street.camera.json', { label: 'Camera', rig: game.rig });

  // This is all that makes an edit or an undo show in the game. A file with issues waits until it is mended.
  const sound = ({ store }, inUse) => (store.issues.length === 0 && store.value) || inUse;
  tools.workspace.subscribe(() =>
    game.setData(sound(level, game.level), {
      hero: sound(hero, game.moves.hero),
      enemy: sound(enemy, game.moves.enemy),
    }),
  );

  // The enemies keep to their patrols while you edit, unless you ask for a fight.
  tools.insertAdjacentHTML('beforeend', '<label slot="toolbar"><input type="checkbox" /> Enemies fight back</label>');
  const hostile = tools.querySelector('label input');
  for (const type of ['gz-open', 'gz-close', 'change'])
    tools.addEventListener(type, () => (game.hostile = !tools.open || hostile.checked));
  return tools;
}
