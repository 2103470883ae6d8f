import type { ReactiveController, ReactiveElement } from 'lit';
import { composedContains, consume } from '../foundation/dom.js';

/** Lets an element take files that are dropped on it. */
export class FileDrop implements ReactiveController {
  /** Whether files are being held over the element. */
  isOver = false;
  readonly #host: ReactiveElement;

  constructor(host: ReactiveElement, dropped: (files: File[]) => void) {
    this.#host = host;
    host.addController(this);
    host.addEventListener('dragover', (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.dataTransfer.dropEffect = 'copy';
      this.#setOver(true);
    });
    host.addEventListener('dragleave', ({ relatedTarget }) => {
      if (!composedContains(host, relatedTarget as Node | null)) this.#setOver(false);
    });
    host.addEventListener('drop', (event) => {
      this.#setOver(false);
      const files = [...(event.dataTransfer?.files ?? [])];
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
