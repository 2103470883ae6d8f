import * as Type from 'typebox';
import { actionSet, cameraActionSchema } from './camera/actions/index.js';
import { flag } from './camera/fields.js';
import { cameraInputSchema } from './camera/inputs.js';
import { MAX_UNITS, UNIT_DEFAULTS } from './camera/profile-defaults.js';
import { cameraAreaSchema } from './camera/shaping.js';

const cameraUnitSchema = Type.Object(
  {
    name: Type.Optional(Type.String({ default: '', description: 'A name for you. The camera does not read it.' })),
    enabled: Type.Optional(
      Type.Boolean({ default: UNIT_DEFAULTS.enabled, description: 'A unit that is off ignores its input.' }),
    ),
    input: Type.Optional(cameraInputSchema),
    action: Type.Optional(cameraActionSchema),
    postAction: Type.Optional(
      Type.Union(cameraActionSchema.anyOf, {
        title: 'Post action',
        description: 'Runs once the action has finished, with the same input.',
        ...actionSet,
      }),
    ),
    order: Type.Optional(
      Type.Number({
        default: UNIT_DEFAULTS.order,
        description: 'Of the units that match one input, the lowest runs first.',
        'x-group': 'Advanced',
      }),
    ),
  },
  { title: 'Unit' },
);

/** `gizmokit/camera-profile` 1: how a 2D camera answers input. */
export const cameraProfileSchema = Type.Object(
  {
    format: Type.Optional(
      Type.Literal('gizmokit/camera-profile', { default: 'gizmokit/camera-profile', 'x-hidden': true }),
    ),
    version: Type.Optional(Type.Integer({ default: 1, minimum: 1, maximum: 1, 'x-hidden': true })),
    name: Type.Optional(Type.String({ default: '', description: 'A name for you. The camera does not read it.' })),
    debug: flag({ default: false, description: 'Traces what each action makes of its input.' }),
    pixelSnap: flag({ default: false, description: 'Shows the world at whole pixels, for pixel art.' }),
    area: Type.Optional(cameraAreaSchema),
    units: Type.Optional(
      Type.Array(cameraUnitSchema, {
        default: [],
        maxItems: MAX_UNITS,
        description: 'Each joins an input to what the camera does.',
      }),
    ),
  },
  { title: 'Camera profile' },
);

/** Admits unknown fields in a literal, and a value whose type is an interface. */
type Open<Fields> = Fields | (Fields & { [field: string]: unknown });

/** Adds a user's types to a set. It also admits an imported JSON file, whose strings TypeScript does not narrow. */
type OpenSet<Schema extends Type.TSchema> = NonNullable<Type.Static<Schema>> | Open<{ type: string }>;

type Override<Base, Fields> = Open<Omit<Base, keyof Fields> & Fields>;

type CameraInputData = OpenSet<typeof cameraInputSchema>;
type CameraActionData = OpenSet<typeof cameraActionSchema>;
export type CameraAreaData = OpenSet<typeof cameraAreaSchema>;

export type CameraUnit = Override<
  Type.Static<typeof cameraUnitSchema>,
  { input?: CameraInputData | null; action?: CameraActionData | null; postAction?: CameraActionData | null }
>;

export type CameraProfile = Override<
  Type.Static<typeof cameraProfileSchema>,
  { format?: string; area?: CameraAreaData | null; units?: readonly CameraUnit[] }
>;
