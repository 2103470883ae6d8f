import { example, playground } from '../element-page/examples.js';

export default {
  id: 'elements-gz-meter',
  title: 'Game UI/Elements/gz-meter',
  component: 'gz-meter',
  tags: ['autodocs', '!dev'],
  parameters: { seeAlso: { 'One HUD in every look': 'showcase--hud-looks', 'In the brawler': 'showcase--showcase' } },
};

export const Playground = playground(
  'gz-meter',
  /* HTML */ `<gz-meter label="Health" value="70" max="100"></gz-meter>`,
);

/** `extra` is a shield, and `segments` divides a bar or a ring. */
export const Shapes = example(
  /* HTML */ `<div style="display: flex; flex-wrap: wrap; align-items: center; gap: 24px">
    <gz-meter label="Health" value="55" extra="20">55 / 100</gz-meter>
    <gz-meter label="Mana" value="3" max="5" segments="5" style="--gz-color-meter: #3f8cff"
      ><img slot="icon" src="assets/potion.png" alt="" style="image-rendering: pixelated"
    /></gz-meter>
    <gz-meter label="Air" shape="ring" value="70" style="--gz-color-meter: #3ecf6a">70</gz-meter>
    <gz-meter label="Life" shape="icons" value="5" max="8" per-icon="2" extra="2"></gz-meter>
  </div>`,
);

/** A loss leaves a trail, a gain glows, and a low meter pulses. */
export const LossAndGain = example(
  /* HTML */ `<div style="display: flex; flex-wrap: wrap; align-items: center; gap: 24px">
    <gz-meter label="Health" value="8" max="8"></gz-meter>
    <gz-meter label="Life" shape="icons" value="8" max="8" per-icon="2"></gz-meter>
    <button
      onclick="for (const meter of this.parentNode.querySelectorAll('gz-meter')) meter.value = Math.max(0, meter.value - 3)"
    >
      Hurt
    </button>
    <button
      onclick="for (const meter of this.parentNode.querySelectorAll('gz-meter')) meter.value = Math.min(8, meter.value + 2)"
    >
      Heal
    </button>
  </div>`,
);
