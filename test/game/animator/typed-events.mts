// Never run: typed-events.node.test.ts has the compiler check it.
import type Phaser from 'phaser';
import type { Sprite, Texture } from 'pixi.js';
import { attachPhaserSprite, attachPixiSprite } from '../../../components/game/engines/index.js';
import { AnimationEventQueue, Animator, type AnimatorData, type AnimatorEventOf } from '../../../components/runtime.js';

const data = {
  eventNames: ['hit', 'step', 'taunt'],
  states: [
    { name: 'walk', motion: { type: 'clip', clip: 'walk' }, events: [{ name: 'step', frame: 2 }] },
    {
      name: 'attack',
      motion: { type: 'timed', duration: 1 },
      events: [{ name: 'hit', progress: 0.4, payload: { type: 'number', value: 12 } }],
    },
  ],
} as const;

const animator = new Animator(data);
animator.on('hit', ({ payload }) => payload.value satisfies number);
animator.on('step', ({ payload }) => payload satisfies undefined);
animator.on('taunt', ({ name }) => name satisfies 'taunt');
animator.on('*', (event) => event.name === 'hit' && event.payload.value.toFixed());
// @ts-expect-error No event has this name.
animator.on('hti', () => {});
// @ts-expect-error No state has this name.
animator.play('fly');
// @ts-expect-error The payload is a number.
animator.on('hit', ({ payload }) => payload.value.trim());

const queue = new AnimationEventQueue<AnimatorEventOf<typeof data>>();
animator.on('*', (event) => queue.push(event));
queue.on('hit', ({ payload }) => payload.value satisfies number);

const machine = new Animator({
  ...data,
  parameters: { speed: { type: 'number' }, grounded: { type: 'flag', default: true }, jump: { type: 'trigger' } },
  transitions: [{ from: ['walk'], to: 'attack', when: [{ parameter: 'grounded', is: '==', value: false }] }],
} as const);
machine.setParameter('grounded', false);
machine.trigger('jump');
// @ts-expect-error No parameter has this name.
machine.setParameter('sped', 1);
// @ts-expect-error It is a number, not a trigger.
machine.trigger('speed');
animator.setParameter('undeclared', 1);

declare const loaded: AnimatorData;
new Animator(loaded).on('anything', ({ payload }) => payload?.type);

declare const [pixiSprite, texture]: [Sprite, Texture];
attachPixiSprite(animator, pixiSprite);
attachPixiSprite(animator, pixiSprite, texture);
attachPixiSprite(animator, pixiSprite, () => texture);

declare const [phaserSprite, phaserImage]: [Phaser.GameObjects.Sprite, Phaser.GameObjects.Image];
attachPhaserSprite(animator, phaserSprite);
attachPhaserSprite(machine, phaserSprite, undefined, { keepOrigin: true });
attachPhaserSprite(animator, phaserImage, ({ image }) => image);
