export type Shortcut = 'undo' | 'redo' | 'save';

/** The Latin letter of a key, in lower case. On a Korean or Russian layout that is the letter at the key's place. */
export function letterOf({ key, code }: KeyboardEvent): string | undefined {
  return (/^[a-z]$/i.test(key) ? key : /^[ -~]$/.test(key) ? undefined : /^Key(.)$/.exec(code)?.[1])?.toLowerCase();
}

export function shortcutOf(event: KeyboardEvent): Shortcut | undefined {
  // Windows reports AltGr as Ctrl with Alt, and AltGr+Z types a letter in Polish.
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  const letter = letterOf(event);
  if (letter === 'z') return event.shiftKey ? 'redo' : 'undo';
  if (event.shiftKey) return undefined;
  return letter === 'y' && event.ctrlKey ? 'redo' : letter === 's' ? 'save' : undefined;
}

/** Whether a key belongs to an input method. Safari ends the composition before the Enter that confirms it. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

/** Keeps the Enter or Space that presses a button from the game behind. Call it from a shadow root's `keydown`. */
export function keepButtonKeys(event: KeyboardEvent): void {
  const pressing = event.key === 'Enter' || event.key === ' ';
  if (pressing && (event.target as Element).localName === 'button') event.stopPropagation();
}
