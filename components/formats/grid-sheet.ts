import * as Type from 'typebox';

const pixels = (description: string): Type.TObject<{ x: Type.TInteger; y: Type.TInteger }> =>
  Type.Object(
    { x: Type.Integer({ default: 16, minimum: 1 }), y: Type.Integer({ default: 16, minimum: 1 }) },
    { default: { x: 16, y: 16 }, description },
  );

const gap = (description: string): Type.TOptional<Type.TInteger> =>
  Type.Optional(Type.Integer({ default: 0, minimum: 0, 'x-unit': 'px', description }));

const clipSchema = Type.Object({
  frames: Type.Array(Type.Integer({ minimum: 0 }), {
    default: [0],
    minItems: 1,
    description: 'The cells in playing order. They count along the rows, from 0.',
  }),
  fps: Type.Optional(
    Type.Number({
      title: 'Frame Rate',
      'x-unit': 'fps',
      default: 10,
      exclusiveMinimum: 0,
      description: 'Frames in each second.',
    }),
  ),
});

/** A picture that is cut into equal cells, and the clips that play them. */
export const gridSheetSchema = Type.Object(
  {
    format: Type.Literal('gizmokit/grid-sheet', { default: 'gizmokit/grid-sheet', 'x-hidden': true }),
    version: Type.Optional(Type.Literal(1, { default: 1, 'x-hidden': true })),
    image: Type.String({ default: '', description: 'The path of the picture, relative to this file.' }),
    size: pixels('The size of the picture.'),
    frame: pixels('The size of one cell.'),
    margin: gap('The gap around the grid.'),
    spacing: gap('The gap between two cells.'),
    pivot: Type.Optional(
      Type.Object(
        { x: Type.Number({ default: 0 }), y: Type.Number({ default: 0 }) },
        { description: 'The point of a cell that stands on the ground, in pixels from its top left corner.' },
      ),
    ),
    clips: Type.Optional(Type.Record(Type.String(), clipSchema, { default: {} })),
  },
  { title: 'Grid' },
);

/** The contents of a `gizmokit/grid-sheet` object. */
export type GridSheetData = Type.Static<typeof gridSheetSchema>;
