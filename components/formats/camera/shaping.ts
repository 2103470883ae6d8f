// The filters that shape an input, and the areas that shape a goal.
import * as Type from 'typebox';
import { ADVANCED, choice, number, size, vector, withDefaults } from './fields.js';
import { AREA_DEFAULTS, FILTER_DEFAULTS, MAX_POINTS, MAX_ROOMS, ROOM_DEFAULTS } from './profile-defaults.js';
import { vec2Schema } from '../vector.js';

export const cameraFilterSchema = Type.Union(
  [
    Type.Object(
      withDefaults(FILTER_DEFAULTS.step, {
        type: Type.Literal('step'),
        size: number({ exclusiveMinimum: 0, description: 'In view pixels, or notches of a wheel.' }),
      }),
      { title: 'Step', description: 'Gathers input and releases it in whole steps.' },
    ),
    Type.Object(
      withDefaults(FILTER_DEFAULTS.limit, {
        type: Type.Literal('limit'),
        max: number({ minimum: 0, description: 'In view pixels, or notches of a wheel.' }),
      }),
      { title: 'Limit', description: 'Caps the size of one input.' },
    ),
    Type.Null(),
  ],
  {
    description: 'Shapes the input before the action takes it.',
    default: null,
    'x-kind': 'camera-filter',
    ...ADVANCED,
  },
);

const center = vector({ description: 'The middle of the area, in world units.' });

const wallFields = {
  contain: choice(['view', 'center'], { description: 'Keeps the whole view inside, or only its center.' }),
  edge: choice(['slide', 'stop'], { description: 'Slides along a wall, or stops where the path meets it.' }),
};

/** What the editor starts a new polygon with. `points` is required, so the rig has no default for it. */
const HEXAGON = [
  { x: -700, y: -500 },
  { x: 700, y: -500 },
  { x: 1000, y: 0 },
  { x: 700, y: 500 },
  { x: -700, y: 500 },
  { x: -1000, y: 0 },
];

/** @param handle Says how a map drags a field. */
const areas = (handle: (mark: object) => object) =>
  [
    Type.Object(
      withDefaults(AREA_DEFAULTS.rect, {
        type: Type.Literal('rect'),
        center,
        size: size('The full width and height, in world units.'),
        ...wallFields,
      }),
      { title: 'Rectangle', description: 'Keeps the camera inside a rectangle.', ...handle({ kind: 'rect' }) },
    ),
    Type.Object(
      withDefaults(AREA_DEFAULTS.circle, {
        type: Type.Literal('circle'),
        center: vector({ ...center, ...handle({ kind: 'point', label: false }) }),
        radius: number({
          minimum: 0,
          description: 'In world units.',
          ...handle({ kind: 'radius', origin: 'center', label: false }),
        }),
        ...wallFields,
      }),
      { title: 'Circle', description: 'Keeps the camera inside a circle.' },
    ),
    Type.Object(
      withDefaults(AREA_DEFAULTS.polygon, {
        type: Type.Literal('polygon'),
        points: Type.Array(vec2Schema, {
          default: HEXAGON,
          minItems: 3,
          maxItems: MAX_POINTS,
          description: 'Its corners, in world units. On the map, click a side to add one.',
          ...handle({ kind: 'polygon', label: false }),
        }),
        ...wallFields,
      }),
      { title: 'Polygon', description: 'Keeps the camera inside any outline.' },
    ),
  ] as const;

const roomSchema = Type.Object(
  withDefaults(ROOM_DEFAULTS, {
    name: Type.Optional(Type.String({ description: 'What rig.room gives while the target is in this room.' })),
    center,
    size: size('The full width and height, in world units.'),
    zoom: number({ exclusiveMinimum: 0, 'x-unit': '×', description: 'The zoom that the camera takes on entering.' }),
  }),
  // With a required field, a new room leaves out the zoom.
  { title: 'Room', required: ['center', 'size'], 'x-handle': { kind: 'rect' } },
);

const roomsSchema = Type.Object(
  withDefaults(AREA_DEFAULTS.rooms, {
    type: Type.Literal('rooms'),
    target: Type.Optional(Type.String({ description: 'The name that the game gives to rig.setTarget().' })),
    duration: number({ minimum: 0, 'x-unit': 's', description: 'How long the glide to the next room takes.' }),
    rooms: Type.Optional(
      Type.Array(roomSchema, { maxItems: MAX_ROOMS, description: 'Rectangles, which may overlap.' }),
    ),
    contain: choice(['view', 'center'], { ...wallFields.contain, ...ADVANCED }),
    edge: choice(['slide', 'stop'], { ...wallFields.edge, ...ADVANCED }),
  }),
  { title: 'Rooms', description: 'Keeps the camera inside the room that holds a target.' },
);

/** The profile's own area, which a map can drag. */
export const cameraAreaSchema = Type.Union([...areas((mark) => ({ 'x-handle': mark })), roomsSchema, Type.Null()], {
  description: 'The part of the world that the camera never leaves.',
  default: null,
  'x-kind': 'camera-area',
});

export const actionAreaSchema = Type.Union([...areas(() => ({})), Type.Null()], {
  description: "Narrows this action's goal, within the profile's area.",
  default: null,
  'x-kind': 'camera-area',
  ...ADVANCED,
});
