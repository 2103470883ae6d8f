export { GzDialogue } from '../elements/dialogue.js';
export { GzKeybinds } from '../elements/keybinds.js';
export { GzSettings } from '../elements/settings.js';
export type { DialogueText, SayOptions } from '../game/menus/dialogue/dialogue.js';
export { GzLetterEvent } from '../game/menus/dialogue/events.js';
export type { DialogueStory } from '../game/menus/dialogue/model/story.js';
export type { SettingsValue } from '../game/menus/settings/settings.js';
