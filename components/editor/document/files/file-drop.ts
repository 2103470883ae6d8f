import type { ReactiveController, ReactiveElement } from 'lit';
import { composedContains, consume } from '../../../core/dom.js';
import { droppedFiles } from './file-dialogs.js';

/** Lets an element take files that are dropped on it. */
export class FileDrop implements ReactiveController {
  /** Whether files are being held over the element. */
  isOver = false;
  readonly #host: ReactiveElement;

  /** @param isTaking Whether the element takes files at all, or leaves them to one above it. */
  constructor(host: ReactiveElement, isTaking: () => boolean, dropped: (files: File[]) => void) {
    this.#host = host;
    host.addController(this);
    // The page's own drop zones and file inputs, which may lie inside, come first.
    const isOurs = (event: DragEvent): boolean =>
      event.dataTransfer?.types.includes('Files') === true &&
      !event.defaultPrevented &&
      !(event.composedPath()[0] as Element).matches('input[type=file]') &&
      isTaking();
    host.addEventListener('dragover', (event) => {
      this.#setOver(isOurs(event));
      if (!this.isOver) return;
      event.preventDefault();
      event.dataTransfer!.dropEffect = 'copy';
    });
    host.addEventListener('dragleave', ({ relatedTarget }) => {
      if (!composedContains(host, relatedTarget as Node | null)) this.#setOver(false);
    });
    host.addEventListener('drop', (event) => {
      this.#setOver(false);
      const files = isOurs(event) ? droppedFiles(event.dataTransfer!) : [];
      if (files.length === 0) return;
      consume(event);
      dropped(files);
    });
  }

  hostDisconnected(): void {
    this.#setOver(false);
  }

  #setOver(isOver: boolean): void {
    if (isOver === this.isOver) return;
    this.isOver = isOver;
    this.#host.requestUpdate();
  }
}
