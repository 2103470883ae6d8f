import { create, place } from '../../../contract/place.js';
import { shown } from '../../../manifest/tour-steps.js';

export const tours = {
  async 'a dialogue with a speaker and choices'() {
    const dialogue = await place(create('gz-dialogue', { speed: 0 }));
    dialogue.say('Well?', { speaker: 'Elder', portrait: '/stories/assets/hero-still.png', choices: ['Yes', 'No'] });
    await shown(dialogue, 'choices');
    await dialogue.ready;
  },
};
