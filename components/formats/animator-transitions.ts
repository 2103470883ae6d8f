// The parts of an animator file that make it a state machine.
import * as Type from 'typebox';
import { ANY_STATE, COMPARISONS, TRIGGER_BUFFER } from './animator-defaults.js';

const UNTIL_SET = 'Its value until the game sets it.';

export const parameterSchema = Type.Union(
  [
    Type.Object(
      { type: Type.Literal('number'), default: Type.Optional(Type.Number({ default: 0, description: UNTIL_SET })) },
      { title: 'Number', description: 'An amount, such as speed.' },
    ),
    Type.Object(
      { type: Type.Literal('flag'), default: Type.Optional(Type.Boolean({ default: false, description: UNTIL_SET })) },
      { title: 'Flag', description: 'On or off, such as being on the ground.' },
    ),
    Type.Object(
      {
        type: Type.Literal('trigger'),
        buffer: Type.Optional(
          Type.Number({
            default: TRIGGER_BUFFER,
            minimum: 0,
            'x-unit': 's',
            description: 'How long it stays set if no transition uses it.',
          }),
        ),
      },
      { title: 'Trigger', description: 'Something that happens once, such as a press.' },
    ),
  ],
  { default: { type: 'number' } },
);

const conditionSchema = Type.Object(
  {
    parameter: Type.String({ default: '', description: 'Alone, it means a flag that is on or a trigger that is set.' }),
    is: Type.Optional(Type.Enum([...COMPARISONS], { description: 'How the parameter is compared with the value.' })),
    value: Type.Optional(Type.Unsafe<number | boolean>({ type: ['number', 'boolean'], default: 0 })),
  },
  { title: 'Condition' },
);

export const transitionSchema = Type.Object(
  {
    from: Type.Unsafe<string | string[]>({
      type: ['string', 'array'],
      items: { type: 'string' },
      default: ANY_STATE,
      description: 'A state, a list of states, or * for any state other than the one that it goes to.',
    }),
    to: Type.String({ default: '', description: 'The state that it enters.' }),
    when: Type.Optional(Type.Array(conditionSchema, { default: [], description: 'Conditions that must all hold.' })),
    at: Type.Optional(
      Type.Number({
        minimum: 0,
        maximum: 1,
        description: 'Only once the state has reached this progress since it was entered.',
      }),
    ),
    during: Type.Optional(Type.String({ default: '', description: 'Only while a range event of this name is open.' })),
    keepProgress: Type.Optional(
      Type.Boolean({ default: false, description: "The new state starts at the old one's progress." }),
    ),
    fade: Type.Optional(
      Type.Number({ default: 0, minimum: 0, 'x-unit': 's', description: 'How long the old state takes to fade out.' }),
    ),
  },
  { title: 'Transition' },
);
