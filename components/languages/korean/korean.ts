// A lazy chunk, which the first element with a Korean `lang` loads.
import { addBuiltInLanguage } from '../dictionaries.js';
import type { Language } from '../language.js';
import * as areas from './areas.js';

const entries = Object.entries<{ texts?: object; labels?: object; messages?: object }>(areas);
const joined = (table: 'labels' | 'messages'): Record<string, string> =>
  Object.assign({}, ...entries.map(([, area]) => area[table]));

export const korean: Language = {
  ...Object.fromEntries(entries.flatMap(([section, { texts }]) => (texts ? [[section, texts]] : []))),
  labels: joined('labels'),
  messages: joined('messages'),
};

export const addKorean = (): void => addBuiltInLanguage('ko', korean);
