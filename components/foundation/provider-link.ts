import { ContextConsumer, ContextRoot, type Context } from '@lit/context';
import type { ReactiveController, ReactiveElement } from 'lit';

type LinkHost = ReactiveElement & { for: string };

const connected = new Set<() => void>();
let contextRoot: ContextRoot | undefined;

/** A provider that has just arrived may be one that some `for` names. */
function retryNamedProviders(): void {
  connected.forEach((retry) => retry());
}

/**
 * Finds an element's provider: one that its `for` names, else the nearest above it.
 * It follows providers that are defined or attached later, and starts afresh when the element moves.
 */
export class ProviderLink<Value> implements ReactiveController {
  readonly #host: LinkHost;
  readonly #context: Context<unknown, Value>;
  readonly #changed: () => void;
  #nearest?: Value;
  #named?: Value;
  #namedIds = '';
  #unsubscribeNamed?: () => void;

  constructor(host: LinkHost, context: Context<unknown, Value>, changed: () => void) {
    this.#host = host;
    this.#context = context;
    this.#changed = changed;
    // Added before the consumer, so that the context root is listening when the consumer asks.
    host.addController(this);
    const callback = (value: Value): void => {
      // The context root replays old requests, also for an element that has since left.
      if (host.isConnected) this.#update(this.#named, value);
    };
    new ContextConsumer(host, { context, subscribe: true, callback });
  }

  get value(): Value | undefined {
    return this.#named ?? this.#nearest;
  }

  hostConnected(): void {
    if (connected.size === 0) {
      (contextRoot ??= new ContextRoot()).attach(document.documentElement);
      document.addEventListener('context-provider', retryNamedProviders, true);
    }
    connected.add(this.#askNamed);
    this.#askNamed();
  }

  hostDisconnected(): void {
    connected.delete(this.#askNamed);
    if (connected.size === 0) {
      contextRoot?.detach(document.documentElement);
      document.removeEventListener('context-provider', retryNamedProviders, true);
    }
    this.#unsubscribeNamed?.();
    this.#update(undefined, undefined);
  }

  hostUpdate(): void {
    if (this.#host.isConnected && this.#host.for !== this.#namedIds) this.#askNamed();
  }

  readonly #askNamed = (): void => {
    this.#namedIds = this.#host.for;
    if (!this.#namedIds && !this.#named) return;
    this.#unsubscribeNamed?.();
    let answered = false;
    const callback = (value: Value, unsubscribe?: () => void): void => {
      answered = true;
      this.#unsubscribeNamed = unsubscribe;
      this.#update(value, this.#nearest);
    };
    // The request does not bubble, so only the named element can answer. A provider passes its subscribers' requests
    // on when another appears below it; from a detached target they go nowhere.
    const request = { context: this.#context, contextTarget: document.createElement('i'), callback, subscribe: true };
    const root = this.#host.getRootNode() as Document | ShadowRoot;
    for (const id of this.#namedIds?.split(/[\s,]+/) ?? []) {
      const provider = root.getElementById(id) ?? document.getElementById(id);
      provider?.dispatchEvent(Object.assign(new Event('context-request'), request));
      if (answered) return;
    }
    this.#update(undefined, this.#nearest);
  };

  #update(named: Value | undefined, nearest: Value | undefined): void {
    const before = this.value;
    this.#named = named;
    this.#nearest = nearest;
    if (this.value !== before) this.#changed();
  }
}
