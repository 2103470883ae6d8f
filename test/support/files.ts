// The browser's file dialogs, which a page cannot drive. Everything up to the dialog is the product's own.
import { afterTest } from './page.js';

function onClickOf(type, handle) {
  type.prototype.click = function () {
    handle(this);
  };
  afterTest(() => delete type.prototype.click);
}

/** Answers the file picker with these files, given as `{ name: content }`. */
export function chooseFiles(contents) {
  onClickOf(HTMLInputElement, (input) => {
    const chosen = new DataTransfer();
    for (const [name, content] of Object.entries(contents)) chosen.items.add(new File([content], name));
    input.files = chosen.files;
    input.dispatchEvent(new Event('change'));
  });
}

/** A list that collects each download as `{ name, text }`. */
export function catchDownloads() {
  const downloads = [];
  onClickOf(HTMLAnchorElement, async ({ href, download }) => {
    downloads.push({ name: download, text: await (await fetch(href)).text() });
  });
  return downloads;
}
