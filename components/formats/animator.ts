import * as Type from 'typebox';
import { BURST, FACINGS, MAX_PARTICLES } from './animator-defaults.js';
import { parameterSchema, transitionSchema } from './animator-transitions.js';
import { gridSheetSchema } from './grid-sheet.js';
import { vec2Schema } from './vector.js';

const clipName = Type.String({ default: '', description: 'The name of a clip of the sheet.' });

const vector = (x: number, y: number, options: object): typeof vec2Schema =>
  Type.Object(vec2Schema.properties, { default: { x, y }, ...options });

const childLimits = { default: [], minItems: 1, maxItems: 100 };

const motionSchema = Type.Union(
  [
    Type.Object(
      {
        type: Type.Literal('clip'),
        clip: clipName,
      },
      { title: 'Clip', description: 'Plays a clip of the sprite sheet.' },
    ),
    Type.Object(
      {
        type: Type.Literal('timed'),
        duration: Type.Number({ default: 1, minimum: 0, 'x-unit': 's', description: 'How long one lap takes.' }),
      },
      { title: 'Timed', description: 'Only keeps time, for what the game draws itself.' },
    ),
    Type.Object(
      {
        type: Type.Literal('blend1d'),
        parameter: Type.String({ default: 'speed', description: 'The name that the game gives to setParameter().' }),
        children: Type.Array(
          Type.Object({ clip: clipName, at: Type.Number({ default: 0, description: 'Where it plays alone.' }) }),
          childLimits,
        ),
      },
      { title: 'Blend 1D', description: 'Mixes clips by one number, such as speed.' },
    ),
    Type.Object(
      {
        type: Type.Literal('blend2d'),
        parameters: Type.Array(Type.String(), {
          default: ['x', 'y'],
          minItems: 2,
          maxItems: 2,
          description: 'The names that the game gives to setParameter(), for x and for y.',
        }),
        children: Type.Array(
          Type.Object({ clip: clipName, at: vector(0, 0, { description: 'Where it plays alone.' }) }),
          childLimits,
        ),
      },
      { title: 'Blend 2D', description: 'Mixes clips by two numbers, such as a direction.' },
    ),
    Type.Object(
      {
        type: Type.Literal('directional'),
        children: Type.Array(
          Type.Object({
            clip: clipName,
            direction: Type.Enum([...FACINGS], {
              default: 'down',
              description: 'The way that the clip faces. A missing left or right is the other, mirrored.',
            }),
          }),
          { ...childLimits, maxItems: FACINGS.length },
        ),
      },
      { title: 'Directional', description: 'Plays one clip for each way that the character faces.' },
    ),
  ],
  { default: { type: 'timed', duration: 1 }, description: 'What the state plays.' },
);

const FROM_PIVOT = "From the frame's pivot, with y down, for a sprite that faces right.";

const burstField = (
  name: keyof typeof BURST,
  unit: string,
  description: string,
  limits = {},
): Type.TOptional<Type.TNumber> =>
  Type.Optional(Type.Number({ default: BURST[name], 'x-unit': unit, description, ...limits }));

const payloadSchema = Type.Union(
  [
    Type.Null(),
    Type.Object(
      { type: Type.Literal('number'), value: Type.Number({ default: 0 }) },
      { title: 'Number', description: 'An amount, such as damage.' },
    ),
    Type.Object(
      { type: Type.Literal('text'), value: Type.String({ default: '' }) },
      { title: 'Text', description: 'A word or a line, such as what a character says.' },
    ),
    Type.Object(
      { type: Type.Literal('flag'), value: Type.Boolean({ default: false }) },
      { title: 'Flag', description: 'On or off, such as invulnerability.' },
    ),
    Type.Object(
      { type: Type.Literal('vector'), value: vector(0, 0, {}) },
      { title: 'Vector', description: 'A direction or an offset, such as knockback.' },
    ),
    Type.Object(
      {
        type: Type.Literal('hitbox'),
        center: vector(16, -16, { description: FROM_PIVOT }),
        size: vector(16, 16, {}),
        value: Type.Optional(Type.Number({ description: 'An amount, such as damage.' })),
      },
      { title: 'Hitbox', description: 'A rectangle that hurts, or that can be hurt.' },
    ),
    Type.Object(
      {
        type: Type.Literal('effect'),
        offset: vector(16, -16, { description: FROM_PIVOT }),
        clip: Type.Optional(Type.String({ default: '', description: 'A clip of the sheet, in place of particles.' })),
        color: Type.Optional(Type.String({ default: BURST.color, format: 'color' })),
        count: Type.Optional(Type.Integer({ default: BURST.count, minimum: 0, maximum: MAX_PARTICLES })),
        size: burstField('size', 'px', 'The side of a particle at its start.', { minimum: 0 }),
        speed: burstField('speed', 'px/s', 'Of the fastest particles.'),
        angle: burstField('angle', '°', 'Where they fly: 0 is forwards, and -90 up.'),
        spread: burstField('spread', '°', 'How wide they fan out.', { minimum: 0, maximum: 360 }),
        gravity: burstField('gravity', 'px/s²', 'Pulls them down.'),
        duration: burstField('duration', 's', 'How long the last particle lives.', { minimum: 0 }),
      },
      { title: 'Effect', description: 'Particles or a clip, at an offset.' },
    ),
    Type.Object(
      {
        type: Type.Literal('sound'),
        src: Type.String({ title: 'File', default: '', description: 'The URL of the sound, relative to this file.' }),
        volume: Type.Optional(Type.Number({ default: 1, minimum: 0, maximum: 1 })),
      },
      { title: 'Sound', description: 'A sound to play.' },
    ),
  ],
  { default: null, description: 'Data that the listeners get with the event.', 'x-kind': 'event-payload' },
);

const animatorEventSchema = Type.Object(
  {
    name: Type.String({ default: 'event', minLength: 1, description: 'The name that the game listens for.' }),
    timing: Type.Optional(
      Type.Enum(['enter', 'update', 'exit'], {
        default: 'update',
        description: 'Fires on entering the state, as the playhead passes, or on leaving the state.',
      }),
    ),
    frame: Type.Optional(
      Type.Integer({
        minimum: 0,
        description: 'Fires on entering this frame of the clip, counted from 0 in playing order. Wins over progress.',
      }),
    ),
    progress: Type.Optional(
      Type.Number({ default: 0, minimum: 0, maximum: 1, description: 'Where it fires: 0 is the start, 1 the end.' }),
    ),
    endFrame: Type.Optional(
      Type.Integer({
        minimum: 0,
        description: 'Makes it a range, which lasts through this frame. Wins over the end progress.',
      }),
    ),
    endProgress: Type.Optional(
      Type.Number({ minimum: 0, maximum: 1, description: 'Makes it a range, which ends here.' }),
    ),
    once: Type.Optional(
      Type.Boolean({ title: 'Only Once', default: false, description: 'Fires once each time the state is entered.' }),
    ),
    direction: Type.Optional(
      Type.Enum([...FACINGS], { description: 'Fires only for this child of a directional motion, mirrored or not.' }),
    ),
    payload: Type.Optional(payloadSchema),
  },
  { title: 'Event' },
);

/** Where a box lies in the state graph. Without it, the graph lays the box out. */
const boxPosition = Type.Optional(Type.Object(vec2Schema.properties, { 'x-hidden': true }));

const animatorStateSchema = Type.Object(
  {
    name: Type.String({ default: 'state', minLength: 1, description: 'The name that the game plays it by.' }),
    motion: motionSchema,
    loop: Type.Optional(Type.Boolean({ default: false, description: 'Starts again when it reaches its end.' })),
    speed: Type.Optional(
      Type.Number({ default: 1, 'x-unit': '×', description: 'How fast it plays. Below 0 it plays backwards.' }),
    ),
    next: Type.Optional(
      Type.String({
        title: 'Next State',
        default: '',
        description: 'The state that follows, unless this one loops. With none, it holds its last frame.',
      }),
    ),
    events: Type.Optional(Type.Array(animatorEventSchema, { default: [] })),
    // By clip, the seconds of each frame when the events were placed. The timeline notices a re-export by it.
    frameDurations: Type.Optional(Type.Record(Type.String(), Type.Array(Type.Number()), { 'x-hidden': true })),
    position: boxPosition,
  },
  { title: 'State' },
);

/** `gizmokit:animator`: states, each with a motion and the events that it fires, and the transitions between them. */
export const animatorSchema = Type.Object(
  {
    format: Type.Optional(Type.Literal('gizmokit/animator', { default: 'gizmokit/animator', 'x-hidden': true })),
    version: Type.Optional(Type.Literal(1, { default: 1, 'x-hidden': true })),
    sheet: Type.Optional(
      Type.Union([Type.String({ title: 'File' }), gridSheetSchema], {
        title: 'Sprite Sheet',
        description: "The URL of the sheet's file, relative to this file, or a grid.",
      }),
    ),
    eventNames: Type.Optional(
      Type.Array(Type.String({ minLength: 1 }), {
        uniqueItems: true,
        description: 'The names that events may have. Leave it out to allow any.',
      }),
    ),
    start: Type.Optional(
      Type.String({ title: 'Start State', default: '', description: 'The state that the first advance() enters.' }),
    ),
    parameters: Type.Optional(
      Type.Record(Type.String(), parameterSchema, { description: 'What the game tells the animator, by name.' }),
    ),
    states: Type.Array(animatorStateSchema, { default: [] }),
    transitions: Type.Optional(
      Type.Array(transitionSchema, { default: [], description: 'The first in the list that holds is taken.' }),
    ),
    anyStatePosition: boxPosition,
  },
  { title: 'Animator', 'x-handle': false },
);

/** Read-only at every depth, to admit `as const`, and with literals widened, as they are in an imported JSON file. */
type Loose<Value> = Value extends string
  ? string
  : Value extends number
    ? number
    : Value extends object
      ? { readonly [Key in keyof Value]: Loose<Value[Key]> }
      : Value;

/** A built-in payload, or one of a user's own type. */
export interface AnimationPayload {
  readonly type: string;
  readonly [field: string]: unknown;
}

export type AnimatorMotionData = Loose<Type.Static<typeof motionSchema>>;

export type AnimatorParameterData = Loose<Type.Static<typeof parameterSchema>>;

export type AnimatorTransitionData = Loose<Type.Static<typeof transitionSchema>>;

export interface AnimatorEventData extends Loose<Omit<Type.Static<typeof animatorEventSchema>, 'payload'>> {
  // The second member admits a user's interface, which has no index signature.
  readonly payload?: AnimationPayload | { readonly type: string } | null;
}

export interface AnimatorStateData extends Loose<Omit<Type.Static<typeof animatorStateSchema>, 'events'>> {
  readonly events?: readonly AnimatorEventData[];
}

/** The contents of a `gizmokit/animator` file. */
export interface AnimatorData extends Loose<Omit<Type.Static<typeof animatorSchema>, 'states'>> {
  readonly states: readonly AnimatorStateData[];
}
