// A lazy chunk, which the first element with a Korean `lang` loads.
import { addBuiltInLanguage } from '../dictionaries.js';
import type { Language } from '../language.js';
import { labels } from './labels.js';
import { messages } from './messages.js';
import { texts } from './texts.js';

export const korean: Language = { ...texts, labels, messages };

export const addKorean = (): void => addBuiltInLanguage('ko', korean);
