import { example, playground } from '../element-page/examples.js';

export default {
  id: 'elements-gz-dialogue',
  title: 'Game UI/Elements/gz-dialogue',
  component: 'gz-dialogue',
  tags: ['autodocs', '!dev'],
  parameters: { seeAlso: { 'The menus of a game': 'showcase--menus' } },
};

export const Playground = playground(
  'gz-dialogue',
  /* HTML */ `<gz-button id="talk">Talk</gz-button>
    <gz-dialogue id="elder"></gz-dialogue>
    <script>
      document.querySelector('#talk').onclick = async () => {
        const dialogue = document.querySelector('#elder');
        const rook = { speaker: 'Rook', portrait: 'assets/hero-still.png' };
        await dialogue.say('You came back. I did not think that you would.', rook);
        const answer = await dialogue.say('Will you take the sword?', { ...rook, choices: ['Yes', 'Not yet'] });
        if (answer === 0) await dialogue.say('Use it well.', rook);
      };
    </script>`,
);

/** A string is plain text, so emphasis is a DOM node. Joined letters and syllables appear whole. */
export const EmphasisAndLanguages = example(
  /* HTML */ `<gz-button id="greet">Greet</gz-button>
    <gz-dialogue id="traveller"></gz-dialogue>
    <script>
      document.querySelector('#greet').onclick = () => {
        const dialogue = document.querySelector('#traveller');
        const key = Object.assign(document.createElement('strong'), {
          textContent: 'golden key',
          style: 'color: gold',
        });
        dialogue.say(['Find the ', key, ' before dark.']);
        dialogue.say('어두워지기 전에 황금 열쇠를 찾으세요.', { speaker: '장로' });
        dialogue.say('ابحث عن المفتاح الذهبي قبل حلول الظلام.', { speaker: 'الشيخ' });
      };
    </script>`,
);
