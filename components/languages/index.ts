// gizmokit/languages: adds a language to the elements, or rewords their texts.
export { addLanguage } from './dictionaries.js';
export type { Language } from './language.js';
