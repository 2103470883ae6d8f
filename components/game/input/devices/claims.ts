// Which input belongs to something on the page, and so is no action of the game.
import { composedParent, isTextEntry } from '../../../core/dom.js';

export type Claim = 'editor' | 'typing' | 'control';

const BUTTONS = 'button, summary, a[href], input, select, [role=button]';
const TAKES_ARROWS = 'select, input[type=range], input[type=radio], [role=slider]';

/** Told by shape, since importing an editor's class would ship it in the game. */
function isEditor(element: Element): boolean {
  const { localName } = element;
  return (
    localName === 'gz-workspace' || (localName.startsWith('gz-') && 'store' in element && localName !== 'gz-document')
  );
}

/** Only an editor's own shadow tree counts. What is slotted into one may be the game. */
function isInEditor(target: Element): boolean {
  for (let at: Element | undefined = target; at; at = (at.getRootNode() as Partial<ShadowRoot>).host) {
    if (isEditor(at)) return true;
  }
  return false;
}

/** What has a use for all keys while it has the focus. */
export function claimOfFocus(target: unknown): Claim | undefined {
  if (!(target instanceof Element)) return undefined;
  return isInEditor(target) ? 'editor' : isTextEntry(target) ? 'typing' : undefined;
}

/**
 * @param clicked What the last press of a pointer landed on. A button keeps the focus after a click, and the player
 * who then presses Space means to jump. Someone who reached the button by keyboard means to press it.
 */
export function claimOfKey(event: KeyboardEvent, clicked: Element | undefined): Claim | undefined {
  const [target] = event.composedPath();
  const claim = claimOfFocus(target);
  if (claim || !(target instanceof Element)) return claim;
  for (let at = clicked ?? null; at; at = at.assignedSlot ?? composedParent(at)) if (at === target) return undefined;
  const isPress = /^(Space|(Numpad)?Enter)$/.test(event.code);
  const isOperated = isPress
    ? target.matches(BUTTONS) || 'formAssociated' in target.constructor
    : event.code.startsWith('Arrow') && target.matches(TAKES_ARROWS);
  return isOperated ? 'control' : undefined;
}

export function claimOfPointer(event: Event): Claim | undefined {
  const path = event.composedPath().filter((target) => target instanceof Element);
  const isControl = (element: Element): boolean =>
    element.matches(`${BUTTONS}, label`) ||
    'formAssociated' in element.constructor ||
    // Only a press on a control passes through a HUD.
    element.localName === 'gz-hud' ||
    // A camera keeps input from the cameras around it, but what it holds is the game.
    ((element.constructor as { keepsInput?: boolean }).keepsInput === true && element.localName !== 'gz-camera');
  return claimOfFocus(path[0]) ?? (path.some(isControl) ? 'control' : undefined);
}
