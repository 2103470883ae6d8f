import * as Type from 'typebox';
import { ADVANCED, choice, flag, number, size, texts, vector } from '../fields.js';
import { actionAreaSchema, cameraFilterSchema } from '../shaping.js';

/** The fields that the rig reads on every action, a user's too. */
const cameraActionFields = {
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

const { area, delay, filter } = advancedActionFields;

const axes = choice(['xy', 'x', 'y'], { description: 'The directions in which it moves.' });

const halfLife = (seconds: number, description: string): Type.TOptional<Type.TNumber> =>
  number({ title: 'Half-life', default: seconds, minimum: 0, maximum: 10, 'x-unit': 's', description });

const EASES = 'The time in which the way that is left halves. 0 is at once.';

const followingFields = {
  offset: vector({ default: { x: 0, y: 0 }, description: 'Added to a target, in world units.', ...ADVANCED }),
  ground: flag({ description: 'Takes the ground below a 2.5D target, so that a jump leaves it still.', ...ADVANCED }),
  resumeDelay: number({
    ...delay,
    description: 'How long it waits after another action has moved the camera.',
  }),
  area,
};

/** What the unions of an action and of a post action have in common. A user's action gets the shared fields. */
export const actionSet = { default: null, 'x-kind': 'camera-action', 'x-common': Type.Object(cameraActionFields) };

export const cameraActionSchema = Type.Union(
  [
    Type.Object(
      {
        type: Type.Literal('move'),
        multiplier: number({ default: 1, 'x-unit': '×', description: 'At 1 the world stays under the finger.' }),
        axes,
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
    Type.Object(
      {
        type: Type.Literal('follow'),
        target: Type.Optional(
          Type.String({ default: 'player', description: 'The name that the game gives to rig.setTarget().' }),
        ),
        deadZone: size(0, 0, 'The full size of the box in which the target moves freely, in world units.'),
        lookAhead: vector({
          title: 'Look-ahead',
          properties: { x: Type.Number({ 'x-unit': 's' }), y: Type.Number({ 'x-unit': 's' }) },
          default: { x: 0, y: 0 },
          description: 'Aims where the target will be in this many seconds.',
        }),
        halfLife: halfLife(0.15, EASES),
        ...followingFields,
      },
      { title: 'Follow', description: 'Goes after a target.' },
    ),
    Type.Object(
      {
        type: Type.Literal('fit'),
        targets: texts({ default: [], description: 'The names given to rig.setTarget(). With none, every target.' }),
        padding: number({ default: 80, minimum: 0, 'x-unit': 'px', description: 'The room around the targets.' }),
        min: zoomLevel({ default: 0.1, description: 'The farthest that it zooms out.' }),
        max: zoomLevel({ default: 2, description: 'The closest that it zooms in.' }),
        halfLife: halfLife(0.25, EASES),
        ...followingFields,
      },
      { title: 'Fit', description: 'Moves and zooms to keep several targets in view.' },
    ),
    Type.Object(
      {
        type: Type.Literal('inertia'),
        halfLife: halfLife(0.15, 'The time in which its speed halves.'),
        multiplier: number({ default: 1, 'x-unit': '×', description: "At 1 it starts at the finger's speed." }),
        axes,
        reversed: flag({ description: 'For a drag that is reversed.', ...ADVANCED }),
        delay,
        filter,
        area,
      },
      { title: 'Inertia', description: 'Glides on after a release.' },
    ),
    Type.Object(
      {
        type: Type.Literal('shake'),
        amplitude: number({ default: 20, minimum: 0, 'x-unit': 'px', description: 'How far the first jolt goes.' }),
        frequency: number({ default: 12, minimum: 0, 'x-unit': 'Hz', description: 'Swings in a second.' }),
        duration: number({ default: 0.5, exclusiveMinimum: 0, 'x-unit': 's', description: 'How long it lasts.' }),
        ignoreArea: flag({ description: 'Shakes at a wall too, and shows a little of what lies beyond.' }),
        seed: number({ default: 0, description: 'The same seed gives the same shake.', ...ADVANCED }),
        delay,
      },
      { title: 'Shake', description: 'A jolt that dies away.' },
    ),
    Type.Null(),
  ],
  { description: 'What the camera does.', ...actionSet },
);
