// The editors are tags in index.html. This lays the handles over the game, and points the inspectors at the selection.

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

/** Returns the function that opens or closes the editors. */
export function attachEditors(store, game, view) {
  const handles = document.createElement('gz-vector-canvas');
  Object.assign(handles, { view, types: [arena], projection: '2.5d', spacePath: '/space' });
  document.querySelector('gz-camera-profile-editor').rig = game.rig;

  const [transform, stats] = document.querySelector('#selection').children;
  store.subscribe(() => {
    const [selected] = store.selection[0]?.match(/^\/(hero|(enemies|props)\/\d+)/) ?? [];
    const thing = [selected, transform.path.replace('/spawn', ''), '/hero'].find((path) => path && store.get(path));
    transform.path = `${thing}/spawn`;
    stats.path = `${thing}/stats`;
  });

  // The enemies keep to their patrols while you edit, unless you ask for a fight.
  const hostile = document.querySelector('#hostile');
  hostile.addEventListener('change', () => (game.hostile = hostile.checked));

  return () => {
    const editing = document.body.classList.toggle('editing');
    game.hostile = !editing || hostile.checked;
    if (editing) document.querySelector('main canvas').after(handles);
    else handles.remove();
    document.querySelector('main canvas').focus();
  };
}
