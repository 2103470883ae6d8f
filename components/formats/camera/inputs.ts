import * as Type from 'typebox';
import { ADVANCED, choice, flag, number, texts, withDefaults } from './fields.js';
import { INPUT_DEFAULTS } from './profile-defaults.js';

const button = choice(['left', 'right', 'middle'], { description: 'The mouse button. A finger counts as left.' });

const pressFields = {
  phase: choice(['end', 'start'], { description: 'Whether it fires on the release or on the press.' }),
  afterDrag: flag({ description: 'Also fires on a release that ends a drag.', ...ADVANCED }),
};

const minDelta = (description: string, options: Type.TNumberOptions = {}): Type.TOptional<Type.TNumber> =>
  number({ title: 'Minimum', description, minimum: 0, ...ADVANCED, ...options });

const speed = number({ 'x-unit': 'px/s', description: 'How fast it goes, in view pixels.' });

const binding = (way: string): ReturnType<typeof texts> =>
  texts({ description: `The keys that go ${way}, by their place on the keyboard: KeyW, ArrowUp.` });

export const cameraInputSchema = Type.Union(
  [
    Type.Object(
      withDefaults(INPUT_DEFAULTS.drag, {
        type: Type.Literal('drag'),
        button,
        minDelta: minDelta('The drag gathers until it is this long.', { 'x-unit': 'px' }),
      }),
      { title: 'Drag', description: 'A mouse or a finger moves while it is down.' },
    ),
    Type.Object(
      withDefaults(INPUT_DEFAULTS.wheel, {
        type: Type.Literal('wheel'),
        minDelta: minDelta('The wheel gathers until it has turned this many notches.'),
      }),
      { title: 'Wheel', description: 'A mouse wheel turns, or a trackpad scrolls or pinches.' },
    ),
    Type.Object(
      withDefaults(INPUT_DEFAULTS.pinch, {
        type: Type.Literal('pinch'),
        minDelta: minDelta('The pinch gathers until its scale is this far from 1.'),
      }),
      { title: 'Pinch', description: 'Two fingers spread or close.' },
    ),
    Type.Object(withDefaults(INPUT_DEFAULTS.click, { type: Type.Literal('click'), button, ...pressFields }), {
      title: 'Click',
      description: 'A mouse button or a finger goes down or comes up.',
    }),
    Type.Object(withDefaults(INPUT_DEFAULTS.touch, { type: Type.Literal('touch'), ...pressFields }), {
      title: 'Touch',
      description: 'A finger, and not a mouse, goes down or comes up.',
    }),
    Type.Object(
      withDefaults(INPUT_DEFAULTS.call, {
        type: Type.Literal('call'),
        name: Type.Optional(Type.String({ description: 'The name that the game gives to rig.call().' })),
      }),
      { title: 'Call', description: 'The game calls rig.call(name).' },
    ),
    Type.Object(
      withDefaults(INPUT_DEFAULTS.action, {
        type: Type.Literal('action'),
        name: Type.Optional(Type.String({ description: "The name of an action in the game's input map." })),
        speed: number({ 'x-unit': 'px/s', description: 'How fast it goes at full tilt, in view pixels.' }),
      }),
      { title: 'Action', description: 'An action of the input map: a stick is held, or a button is pressed.' },
    ),
    Type.Object(
      { type: Type.Literal('always') },
      { title: 'Always', description: 'Keeps Follow or Fit running, whenever nothing else moves the camera.' },
    ),
    Type.Object(
      withDefaults(INPUT_DEFAULTS.keys, {
        type: Type.Literal('keys'),
        speed,
        left: binding('left'),
        right: binding('right'),
        up: binding('up, or zoom in'),
        down: binding('down, or zoom out'),
      }),
      { title: 'Keys', description: 'A key is held down.' },
    ),
    Type.Object(
      withDefaults(INPUT_DEFAULTS.edge, {
        type: Type.Literal('edge'),
        speed,
        margin: number({ minimum: 0, 'x-unit': 'px', description: 'How near the border it starts.' }),
      }),
      { title: 'Edge', description: "The mouse rests near the view's border." },
    ),
    Type.Object(withDefaults(INPUT_DEFAULTS.doubleClick, { type: Type.Literal('doubleClick'), button }), {
      title: 'Double click',
      description: 'Two clicks or taps come close together.',
    }),
    Type.Object(withDefaults(INPUT_DEFAULTS.release, { type: Type.Literal('release'), button }), {
      title: 'Release',
      description: 'A drag ends. Inertia takes its speed.',
    }),
    Type.Null(),
  ],
  { description: 'What sets the unit off.', default: null, 'x-kind': 'camera-input' },
);
