import { example, playground } from '../element-page/examples.js';

export default {
  id: 'elements-gz-document',
  title: 'Editors/Elements/gz-document',
  component: 'gz-document',
  tags: ['autodocs', '!dev'],
  parameters: {
    seeAlso: {
      'A running game': 'editors-document--tune-a-running-game',
      'A file that keeps its layout': 'editors-document--file-that-keeps-its-layout',
    },
  },
};

/** Drag a point, and the inspector follows. The toolbar undoes the edits of both. */
export const Playground = playground(
  'gz-document',
  /* HTML */ `<gz-document value='{"spawn": {"x": 40, "y": 120}, "exit": {"x": 320, "y": 40}}'
    ><gz-toolbar></gz-toolbar><gz-vector-canvas style="height: 260px"></gz-vector-canvas><gz-inspector></gz-inspector
  ></gz-document>`,
);

/** Each editor takes a branch with `path`, and they share one history. */
export const Branches = example(
  /* HTML */ `<gz-document style="max-width: 360px"
    ><script type="application/json">
      { "hero": { "speed": 120 }, "guard": { "speed": 60 } }
    </script>
    <gz-toolbar></gz-toolbar><gz-inspector path="/hero"></gz-inspector><gz-inspector path="/guard"></gz-inspector
  ></gz-document>`,
);

/** `for` reaches a document that is not an ancestor. */
export const FromElsewhere = example(
  /* HTML */ `<gz-document id="tuning" value='{"gravity": 980}'></gz-document
    ><gz-inspector for="tuning" style="max-width: 360px"></gz-inspector>`,
);
