// The browser's file dialogs, which a page cannot drive. Everything up to the dialog is the product's own.
import { afterTest } from './page.js';

function onClickOf(type, handle) {
  type.prototype.click = function () {
    handle(this);
  };
  afterTest(() => delete type.prototype.click);
}

function transferOf(contents) {
  const transfer = new DataTransfer();
  for (const [name, content] of Object.entries(contents)) transfer.items.add(new File([content], name));
  return transfer;
}

/** Replaces the picker of the File System Access API. With none, the browser is one that lacks it. */
export function setFilePicker(picker) {
  const { showOpenFilePicker } = window;
  window.showOpenFilePicker = picker;
  afterTest(() => (window.showOpenFilePicker = showOpenFilePicker));
}

/** Answers the plain file picker with these files, given as `{ name: content }`. */
export function chooseFiles(contents) {
  setFilePicker(undefined);
  onClickOf(HTMLInputElement, (input) => {
    input.files = transferOf(contents).files;
    input.dispatchEvent(new Event('change'));
  });
}

/** Holds files over an element, and returns the function that lets go of them. */
export function holdFiles(element, contents) {
  const init = { dataTransfer: transferOf(contents), bubbles: true, composed: true, cancelable: true };
  element.dispatchEvent(new DragEvent('dragover', init));
  return () => element.dispatchEvent(new DragEvent('drop', init));
}

/** A list that collects each download as `{ name, text }`. */
export function catchDownloads() {
  const downloads = [];
  onClickOf(HTMLAnchorElement, async ({ href, download }) => {
    downloads.push({ name: download, text: await (await fetch(href)).text() });
  });
  return downloads;
}
