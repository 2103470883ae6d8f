// A tour takes elements through the states in which they render their parts.
// A new part needs a stop in a `*.tours.ts` file beside its element's tests.
import { create, place, subjects } from '../contract/subjects.js';
import files from 'every:.tours.ts';

const commonTours = subjects.map(({ tag, properties }) => [
  `<${tag}> empty, with data, with an error and with a question`,
  async () => {
    (await place(create(tag))).remove();
    const element = await place(create(tag, properties));
    element.showError('Something is wrong.');
    const choices = ['Yes', 'No'].map((label) => ({ label: () => label, choose() {} }));
    element.documentSession?.notices.ask('tour', { question: () => 'Go on?', choices });
    await element.ready;
  },
]);

/** Each is a name and a function. */
export const tours = [...commonTours, ...files.flatMap((file) => Object.entries(file.tours))];
