import { noChange } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';

interface Source {
  add(listener: () => void): () => void;
}

class Following extends AsyncDirective {
  #source?: Source;
  #read: () => unknown = () => noChange;
  #stop?: () => void;
  #isQueued = false;

  render(source: Source, read: () => unknown): unknown {
    this.#read = read;
    if (source !== this.#source) {
      this.#source = source;
      this.disconnected();
      if (this.isConnected) this.reconnected();
    }
    return read();
  }

  protected override disconnected(): void {
    this.#stop?.();
  }

  protected override reconnected(): void {
    this.#stop = this.#source?.add(() => {
      if (this.#isQueued) return;
      this.#isQueued = true;
      queueMicrotask(() => {
        this.#isQueued = false;
        if (this.isConnected) this.setValue(this.#read());
      });
    });
  }
}

/** A binding that updates by itself whenever `source` fires, so that a moving playhead does not render its element again. */
export const following = directive(Following);
