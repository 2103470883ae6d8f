// The schemas of the built-in inputs, actions, filters and areas of a camera profile.
import * as Type from 'typebox';
import { vec2Schema } from './vector.js';

const ADVANCED = { 'x-group': 'Advanced' };

const number = (options: Type.TNumberOptions): Type.TOptional<Type.TNumber> => Type.Optional(Type.Number(options));

const flag = (options: Type.TSchemaOptions): Type.TOptional<Type.TBoolean> =>
  Type.Optional(Type.Boolean({ default: false, ...options }));

/** The first value is the default. */
const choice = <Values extends string[]>(
  values: readonly [...Values],
  options: Type.TSchemaOptions,
): Type.TOptional<Type.TEnum<Values>> =>
  Type.Optional(Type.Enum<Values>(values, { type: 'string', default: values[0], ...options }));

const vector = (options: Type.TObjectOptions): Type.TOptional<typeof vec2Schema> =>
  Type.Optional(Type.Object(vec2Schema.properties, options));

const button = choice(['left', 'right', 'middle'], { description: 'The mouse button. A finger counts as left.' });

const pressFields = {
  phase: choice(['end', 'start'], { description: 'Whether it fires on the release or on the press.' }),
  afterDrag: flag({ description: 'Also fires on a release that ends a drag.', ...ADVANCED }),
};

const minDelta = (description: string, options: Type.TNumberOptions = {}): Type.TOptional<Type.TNumber> =>
  number({ title: 'Minimum', description, default: 0, minimum: 0, ...ADVANCED, ...options });

export const cameraInputSchema = Type.Union(
  [
    Type.Object(
      {
        type: Type.Literal('drag'),
        button,
        minDelta: minDelta('The drag gathers until it is this long.', { 'x-unit': 'px' }),
      },
      { title: 'Drag', description: 'A mouse or a finger moves while it is down.' },
    ),
    Type.Object(
      { type: Type.Literal('wheel'), minDelta: minDelta('The wheel gathers until it has turned this many notches.') },
      { title: 'Wheel', description: 'A mouse wheel turns, or a trackpad scrolls or pinches.' },
    ),
    Type.Object(
      { type: Type.Literal('pinch'), minDelta: minDelta('The pinch gathers until its scale is this far from 1.') },
      { title: 'Pinch', description: 'Two fingers spread or close.' },
    ),
    Type.Object(
      { type: Type.Literal('click'), button, ...pressFields },
      { title: 'Click', description: 'A mouse button or a finger goes down or comes up.' },
    ),
    Type.Object(
      { type: Type.Literal('touch'), ...pressFields },
      { title: 'Touch', description: 'A finger, and not a mouse, goes down or comes up.' },
    ),
    Type.Object(
      {
        type: Type.Literal('call'),
        name: Type.Optional(Type.String({ default: '', description: 'The name that the game gives to rig.call().' })),
      },
      { title: 'Call', description: 'The game calls rig.call(name).' },
    ),
    Type.Null(),
  ],
  { description: 'What sets the unit off.', default: null, 'x-kind': 'camera-input' },
);

export const cameraFilterSchema = Type.Union(
  [
    Type.Object(
      {
        type: Type.Literal('step'),
        size: number({ default: 1, exclusiveMinimum: 0, description: 'In view pixels, or notches of a wheel.' }),
      },
      { title: 'Step', description: 'Gathers input and releases it in whole steps.' },
    ),
    Type.Object(
      {
        type: Type.Literal('limit'),
        max: number({ default: 100, minimum: 0, description: 'In view pixels, or notches of a wheel.' }),
      },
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

const rectFields = {
  type: Type.Literal('rect'),
  center: vector({ default: { x: 0, y: 0 }, description: 'The middle of the area, in world units.' }),
  size: Type.Optional(
    Type.Object(
      { x: Type.Number({ minimum: 0 }), y: Type.Number({ minimum: 0 }) },
      { default: { x: 2000, y: 1000 }, description: 'The full width and height, in world units.' },
    ),
  ),
  contain: choice(['view', 'center'], { description: 'Keeps the whole view inside, or only its center.' }),
  edge: choice(['slide', 'stop'], { description: 'Slides along a wall, or stops where the path meets it.' }),
};

const rectLabels = { title: 'Rectangle', description: 'Keeps the camera inside a rectangle.' };

/** The profile's own area, which a map can drag. */
export const cameraAreaSchema = Type.Union(
  [Type.Object(rectFields, { ...rectLabels, 'x-handle': { kind: 'rect' } }), Type.Null()],
  { description: 'The part of the world that the camera never leaves.', default: null, 'x-kind': 'camera-area' },
);

const actionAreaSchema = Type.Union([Type.Object(rectFields, rectLabels), Type.Null()], {
  description: "Narrows this action's goal, within the profile's area.",
  default: null,
  'x-kind': 'camera-area',
  ...ADVANCED,
});

/** The fields that the rig reads on every action, a user's too. */
export const cameraActionFields = {
  duration: number({ default: 0, minimum: 0, 'x-unit': 's', description: 'How long it takes. 0 is at once.' }),
  easing: choice(['linear', 'smooth'], { description: 'An even pace, or a gentle start and stop.' }),
  delay: number({
    default: 0,
    minimum: 0,
    maximum: 10,
    'x-unit': 's',
    description: 'How long it waits before it starts.',
    ...ADVANCED,
  }),
  filter: Type.Optional(cameraFilterSchema),
  area: Type.Optional(actionAreaSchema),
};

const zoomLevel = (options: Type.TNumberOptions): Type.TOptional<Type.TNumber> =>
  number({ exclusiveMinimum: 0, 'x-unit': '×', ...options });

const { duration, easing, ...advancedActionFields } = cameraActionFields;

export const cameraActionSchema = Type.Union(
  [
    Type.Object(
      {
        type: Type.Literal('move'),
        multiplier: number({ default: 1, 'x-unit': '×', description: 'At 1 the world stays under the finger.' }),
        axes: choice(['xy', 'x', 'y'], { description: 'The directions in which it moves.' }),
        duration,
        easing,
        reversed: flag({
          description: 'The camera follows the finger, and the world goes the other way.',
          ...ADVANCED,
        }),
        amount: vector({
          default: { x: 0, y: 0 },
          'x-unit': 'px',
          description: 'The drag that a click, a touch, a call or one notch of a wheel stands for.',
          ...ADVANCED,
        }),
        ...advancedActionFields,
      },
      { title: 'Move', description: 'Pans by the size of the input.' },
    ),
    Type.Object(
      {
        type: Type.Literal('zoom'),
        factor: zoomLevel({ default: 1.1, description: 'The zoom of one notch. A pinch uses its own scale.' }),
        min: zoomLevel({ default: 0.1, description: 'The farthest that it zooms out.' }),
        max: zoomLevel({ default: 10, description: 'The closest that it zooms in.' }),
        anchor: choice(['pointer', 'center'], { description: 'The point that stays where it is.' }),
        duration,
        easing,
        amount: number({
          default: 1,
          description: 'The notches that a click, a touch or a call stands for. Below 0 zooms out.',
          ...ADVANCED,
        }),
        ...advancedActionFields,
      },
      { title: 'Zoom', description: 'Zooms in or out by the size of the input.' },
    ),
    Type.Object(
      {
        type: Type.Literal('moveTo'),
        position: vector({
          description: "A world point. Without one, the call's position, or else the point under the pointer.",
        }),
        ...cameraActionFields,
      },
      { title: 'Move to', description: 'Centers the view on a point.' },
    ),
    Type.Object(
      {
        type: Type.Literal('zoomTo'),
        zoom: zoomLevel({ default: 1, description: 'View pixels for each world unit.' }),
        ...cameraActionFields,
      },
      { title: 'Zoom to', description: 'Goes to a set zoom.' },
    ),
    Type.Null(),
  ],
  { description: 'What the camera does.', default: null, 'x-kind': 'camera-action' },
);
