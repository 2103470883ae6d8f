import * as Type from 'typebox';
import { vec2Schema } from './vector.js';

const motionSchema = Type.Union(
  [
    Type.Object(
      {
        type: Type.Literal('clip'),
        clip: Type.String({ default: '', description: 'The name of a clip of the sheet.' }),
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
  ],
  { default: { type: 'timed', duration: 1 }, description: 'What the state plays.' },
);

const payloadSchema = Type.Union(
  [
    Type.Null(),
    Type.Object(
      { type: Type.Literal('number'), value: Type.Number({ default: 0 }) },
      { title: 'Number', description: 'An amount, such as damage.' },
    ),
    Type.Object(
      { type: Type.Literal('text'), value: Type.String({ default: '' }) },
      { title: 'Text', description: 'A word or a line, such as the name of a sound.' },
    ),
    Type.Object(
      { type: Type.Literal('flag'), value: Type.Boolean({ default: false }) },
      { title: 'Flag', description: 'On or off, such as invulnerability.' },
    ),
    Type.Object(
      { type: Type.Literal('vector'), value: Type.Object(vec2Schema.properties, { default: { x: 0, y: 0 } }) },
      { title: 'Vector', description: 'A direction or an offset, such as knockback.' },
    ),
  ],
  { default: null, description: 'Data that the listeners get with the event.', 'x-kind': 'event-payload' },
);

export const animatorEventSchema = Type.Object(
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
    once: Type.Optional(
      Type.Boolean({ title: 'Only Once', default: false, description: 'Fires once each time the state is entered.' }),
    ),
    payload: Type.Optional(payloadSchema),
  },
  { title: 'Event' },
);

export const animatorStateSchema = Type.Object(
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
  },
  { title: 'State' },
);

/** `gizmokit:animator`: states, each with a motion and the events that it fires. */
export const animatorSchema = Type.Object(
  {
    format: Type.Optional(Type.Literal('gizmokit/animator', { default: 'gizmokit/animator', 'x-hidden': true })),
    version: Type.Optional(Type.Literal(1, { default: 1, 'x-hidden': true })),
    sheet: Type.Optional(
      Type.String({ title: 'Sprite Sheet', description: "The URL of the sheet's JSON, relative to this file." }),
    ),
    eventNames: Type.Optional(
      Type.Array(Type.String({ minLength: 1 }), {
        uniqueItems: true,
        description: 'The names that events may have. Leave it out to allow any.',
      }),
    ),
    states: Type.Array(animatorStateSchema, { default: [] }),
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
