import * as Type from 'typebox';
import { KEY_CODE, PAD_BUTTONS } from './input-map-defaults.js';

const BUTTON = `${KEY_CODE.source}|^mouse:(left|middle|right)$|^pad:(${PAD_BUTTONS.join('|')})$`;

const button = (fallback: string): Type.TString =>
  Type.String({ pattern: BUTTON, default: fallback, 'x-widget': 'control' });

const vectorBinding = Type.Union([
  Type.Object(
    { up: button('KeyW'), down: button('KeyS'), left: button('KeyA'), right: button('KeyD') },
    { title: 'Keys' },
  ),
  Type.String({ title: 'Stick', pattern: '^pad:(left|right)Stick$', default: 'pad:leftStick', 'x-widget': 'control' }),
]);

const action = Type.Object(
  {
    type: Type.Optional(Type.Enum(['button', 'vector'], { default: 'button' })),
    title: Type.Optional(Type.String({ description: 'The name that players see.' })),
    deadZone: Type.Optional(
      Type.Number({ minimum: 0, exclusiveMaximum: 1, description: 'How far a stick must move before it counts.' }),
    ),
    bindings: Type.Optional(Type.Unsafe({ type: 'array', default: [] })),
  },
  {
    default: { type: 'button', bindings: [] },
    if: { properties: { type: { const: 'vector' } }, required: ['type'] },
    then: { properties: { deadZone: { default: 0.2 }, bindings: { items: vectorBinding } } },
    else: { properties: { deadZone: { 'x-hidden': true }, bindings: { items: button('Space') } } },
  },
);

/** `gizmokit:input-map`: a game's actions, and the controls that do them. */
export const inputMapSchema = Type.Object({
  format: Type.Optional(Type.Literal('gizmokit/input-map', { default: 'gizmokit/input-map', 'x-hidden': true })),
  version: Type.Optional(Type.Literal(1, { default: 1, 'x-hidden': true })),
  actions: Type.Unsafe({ type: 'object', additionalProperties: action }),
});
