import { part, settled, until } from '../support/page.js';
import { mouse } from '../support/user.js';

export const shown = (element, name) => until(() => part(element, name), `<${element.localName}> renders ${name}`);

/** Clicks each of these parts in turn, once it is there. */
export async function press(element, ...names) {
  for (const name of names) await mouse.click(await shown(element, name));
  await settled(element);
}

export function holdFileOver(element) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File(['{}'], 'level.json'));
  element.dispatchEvent(new DragEvent('dragover', { dataTransfer, bubbles: true, cancelable: true }));
  return shown(element, 'drop-target');
}
