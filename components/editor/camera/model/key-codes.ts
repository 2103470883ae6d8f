import { KEY_CODE } from '../../../formats/input-map-defaults.js';

/** Real values of `KeyboardEvent.code` that a binding of an input map cannot have. */
const RARE_KEY_CODE =
  /^(Launch|Volume|OS|Fn|Eject|Power|Sleep|WakeUp|Help|Again|Copy|Cut|Find|Open|Paste|Props|Select|Undo)/;

/** The code that a name such as "a", "7" or "space" was probably meant for. Nothing for a name that is a code. */
export function codeMeantBy(name: string): string | undefined {
  if (KEY_CODE.test(name) || RARE_KEY_CODE.test(name)) return undefined;
  const word = name.replace(/^./, (first) => first.toUpperCase());
  const guesses = [
    `Key${word.replace(/^Key/i, '').toUpperCase()}`,
    `Digit${word}`,
    `Arrow${word}`,
    word,
    `${word}Left`,
  ];
  return name === ' ' ? 'Space' : (guesses.find((code) => KEY_CODE.test(code)) ?? 'KeyA');
}
