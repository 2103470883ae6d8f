import * as Type from 'typebox';

const number = (
  fallback: number,
  [minimum, maximum]: [number, number],
  unit: string,
  description: string,
  group: string,
): Type.TOptional<Type.TNumber> =>
  Type.Optional(Type.Number({ default: fallback, minimum, maximum, description, 'x-unit': unit, 'x-group': group }));

const count = (
  fallback: number,
  [minimum, maximum]: [number, number],
  description: string,
  group?: string,
): Type.TOptional<Type.TInteger> =>
  Type.Optional(Type.Integer({ default: fallback, minimum, maximum, description, 'x-group': group }));

const flag = (fallback: boolean, description: string, group?: string): Type.TOptional<Type.TBoolean> =>
  Type.Optional(Type.Boolean({ default: fallback, description, 'x-group': group }));

const url = (description: string): Type.TOptional<Type.TString> =>
  Type.Optional(Type.String({ default: '', description, 'x-group': 'Look' }));

/** `gizmokit:coin-effect`: how coins fly to a counter. */
export const coinEffectSchema = Type.Object(
  {
    count: count(40, [1, 5000], 'The most coins in a burst.'),
    text: flag(true, 'Floats the amount.'),
    spend: flag(false, 'Flies a cost to the button.'),
    pour: flag(false, 'Coins leave one by one.', 'Scatter'),
    spread: number(125, [0, 2000], 'px', 'How far coins scatter.', 'Scatter'),
    lift: number(62, [-2000, 2000], 'px', 'How high they are tossed.', 'Scatter'),
    glide: number(0.17, [0.01, 2], 's', 'How long they keep their speed.', 'Scatter'),
    gravity: number(520, [-10000, 10000], 'px/s²', 'How fast they fall.', 'Scatter'),
    delay: number(0.32, [0, 5], 's', 'Until the first is pulled.', 'Flight'),
    stagger: number(0.62, [0, 5], 's', 'From the first to the last.', 'Flight'),
    pull: number(0.66, [0.05, 5], 's', 'From its pull until a coin lands.', 'Flight'),
    size: number(28, [1, 256], 'px', 'The width of a coin.', 'Look'),
    spin: number(2, [0, 30], '/s', 'Runs through its frames.', 'Look'),
    trail: count(3, [0, 12], 'Sparkles behind a coin.', 'Look'),
    image: url('The URL of a picture.'),
    frames: count(1, [1, 64], 'Frames side by side in the image.', 'Look'),
    sheet: url("The URL of a sprite sheet's JSON."),
  },
  { additionalProperties: false },
);

/** How coins fly to a counter. Lengths are CSS pixels beside a counter of the default size, and grow with it. */
export type CoinEffect = Readonly<Type.Static<typeof coinEffectSchema>>;
