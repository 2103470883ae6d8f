// Which editor an event belongs to, and who else has to hear it.
import { isTextEntry } from '../../core/dom.js';
import { shortcutOf, type Shortcut } from '../../core/keys.js';
import type { DocumentElement } from './document-element.js';

/** Checks for a member instead of using `instanceof`, since the editor may come from another copy of the kit. */
export function isEditor(target: EventTarget): target is DocumentElement {
  return ('documentSession' satisfies keyof DocumentElement) in target;
}

/** Whether an editor is rendered inside another editor, which then handles dropped files and speaks for it. */
export function isPartOfEditor(element: Element): boolean {
  const root = element.getRootNode();
  return root instanceof ShadowRoot && (isEditor(root.host) || isPartOfEditor(root.host));
}

/** The shortcut of a key press, unless something has handled it or a text box needs it. */
export function documentShortcutOf(event: KeyboardEvent): Shortcut | undefined {
  const shortcut = event.defaultPrevented ? undefined : shortcutOf(event);
  const [target] = event.composedPath();
  // Text that is being typed has the browser's own undo. The kit's boxes say when they hold none.
  const isTyping = isTextEntry(target) && !(target as Element).hasAttribute('data-clean');
  return shortcut === 'save' || !isTyping ? shortcut : undefined;
}

const relayed = /* @__PURE__ */ new WeakSet<Event>();

/** An editor that is tied by `for` lies outside its document's element. This repeats its `input` and `change` there. */
export function relayEdits(editor: DocumentElement): void {
  const relay = (event: Event): void => {
    if (!editor.for || relayed.has(event)) return;
    const path = event.composedPath();
    const { eventSource } = editor.documentSession;
    const isOurs = isEditor(path[0]!) && path[0].store === editor.store;
    if (!isOurs || !eventSource || path.includes(eventSource)) return;
    relayed.add(event);
    // It does not bubble, since the ancestors that the two share hear the first event.
    eventSource.dispatchEvent(new Event(event.type));
  };
  editor.addEventListener('input', relay);
  editor.addEventListener('change', relay);
}
