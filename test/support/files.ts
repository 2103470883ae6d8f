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

/**
 * Answers the page's requests for the URLs that end in these names, given as `{ name: text }`, for one test. The test
 * may change the object that is returned. Its `requests` lists every URL that was fetched.
 */
export function serveFiles(contents) {
  const { fetch } = window;
  const requests = [];
  afterTest(() => (window.fetch = fetch));
  window.fetch = async (url, options) => {
    const { href, pathname } = new URL(url, document.baseURI);
    requests.push(href);
    const name = Object.keys(contents).find((each) => pathname.endsWith(`/${each}`));
    return name ? new Response(contents[name]) : fetch(url, options);
  };
  return Object.defineProperty(contents, 'requests', { value: requests });
}
