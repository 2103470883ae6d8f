import { example, playground } from '../element-page/examples.js';

export default {
  id: 'elements-gz-hud',
  title: 'Game UI/Elements/gz-hud',
  component: 'gz-hud',
  tags: ['autodocs', '!dev'],
  parameters: { seeAlso: { 'One HUD in every look': 'showcase--hud-looks', 'In the brawler': 'showcase--showcase' } },
};

const street = (id: string): string =>
  `<img id="${id}" src="assets/street.png" alt="A street" style="display: block; width: 100%; height: 320px; object-fit: cover; image-rendering: pixelated" />`;

export const Playground = playground(
  'gz-hud',
  /* HTML */ `${street('street')}
    <gz-hud over="street" width="480" height="320">
      <gz-meter slot="top-left" shape="icons" label="Life" value="5" max="6" per-icon="2"></gz-meter>
      <gz-meter slot="top-left" label="Mana" value="60" segments="5" style="--gz-color-meter: #3f8cff"></gz-meter>
      <gz-currency-counter slot="top-right" value="1280"></gz-currency-counter>
      <span slot="bottom">Wave 3</span>
    </gz-hud>`,
);

/** Click the street. With no `view`, points are in design pixels. */
export const FloatingNumbers = example(
  /* HTML */ `${street('target')}
    <gz-hud id="numbers" over="target"></gz-hud>
    <script type="module">
      const kinds = ['damage', 'damage', 'critical', 'heal'];
      let hits = 0;
      document.querySelector('#target').onpointerdown = ({ offsetX: x, offsetY: y }) => {
        const text = Math.ceil(Math.random() * 99);
        document.querySelector('#numbers').float(text, { x, y }, { kind: kinds[hits++ % 4] });
      };
    </script>`,
);
