import { playground } from '../element-page/examples.js';

export default { title: 'Elements/gz-toasts', component: 'gz-toasts', tags: ['autodocs', '!dev'] };

export const Playground = playground(
  'gz-toasts',
  /* HTML */ `<button
      onclick="this.parentNode.querySelector('gz-toasts').show('Potion', { icon: 'assets/potion.png', key: 'potion' })"
    >
      Pick up a potion
    </button>
    <button onclick="this.parentNode.querySelector('gz-toasts').show('Quest complete')">Finish a quest</button>
    <gz-toasts style="height: 170px; margin-top: 16px"></gz-toasts>`,
);
