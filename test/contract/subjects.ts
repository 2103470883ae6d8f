// Every element of the kit, gathered from the `*.subjects.ts` files beside each area's tests.
import '../../components/index.js';
import files from 'every:.subjects.ts';

export { create, place } from './place.js';

/**
 * A subject tells the shared suites how to use one element:
 * - `tag`.
 * - `properties`: what gives it something to show.
 * - `models`: for each model that it takes from a provider, its `property`, the `provider`'s tag, and `create()`.
 * - `data(name)`: for an element that reads a document, a value that shows the name. See `documentSubject`.
 * - `grab(element)`: for an editor, a point from which a drag to the right edits that value.
 * - `wrapper`: true when it draws nothing of its own around its children.
 * - `scrolls`: true when it scrolls inside a height that is too small. A single control keeps the height of its content.
 * - `lasting(store)`: for the test of leaks, properties that tie it to models which outlive it. `store` holds
 *   stories/pages/street.json.
 */
export const subjects = files.flatMap((file) => file.subjects);

export const documentSubjects = subjects.filter((subject) => subject.data);

export const editorSubjects = documentSubjects.filter((subject) => subject.grab);
