import { ContextConsumer, ContextRoot, type Context } from '@lit/context';
import type { ReactiveController } from 'lit';
import { say, type Wording } from './model/message.js';
import type { GzElement } from './element.js';

type LinkHost = GzElement & { for: string };

/** How long a named element may stay undefined before that is an error, in milliseconds. Its code may be loading. */
const DEFINITION_TIME = 10_000;

const connected = new Set<() => void>();
let contextRoot: ContextRoot | undefined;

/** An element has a link for each kind of provider that it uses, and one `for` for them all. */
const linksOf = new WeakMap<LinkHost, ProviderLink<unknown>[]>();

/** A provider that has just arrived may be one that some `for` names. */
function retryNamedProviders(): void {
  connected.forEach((retry) => retry());
}

/** Resolves once the parser, or the script that is running now, has added all its elements to the page. */
function pageBuilt(): Promise<unknown> {
  return new Promise((resolve) => {
    if (document.readyState === 'loading')
      return document.addEventListener('readystatechange', resolve, { once: true });
    // A message, because a background tab delays timers.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

/**
 * Finds an element's provider: one that its `for` names, else the nearest above it.
 * It follows providers that are defined or attached later, and starts afresh when the element moves.
 * While `for` names nothing, there is no provider and the element shows an error.
 */
export class ProviderLink<Value> implements ReactiveController {
  readonly #host: LinkHost;
  readonly #context: Context<unknown, Value>;
  readonly #changed: () => void;
  readonly #links: ProviderLink<unknown>[];
  #nearest?: Value;
  #named?: Value;
  #value?: Value;
  #isWaiting = false;
  #namedIds = '';
  #unsubscribeNamed?: () => void;
  /** The error about `for` that is shown or scheduled, and the function that removes it. */
  #report?: { message: Wording; withdraw: () => void };

  constructor(host: LinkHost, context: Context<unknown, Value>, changed: () => void) {
    this.#host = host;
    this.#context = context;
    this.#changed = changed;
    this.#links = linksOf.get(host) ?? [];
    this.#links.push(this);
    linksOf.set(host, this.#links);
    // Added before the consumer, so that the context root is listening when the consumer asks.
    host.addController(this);
    const callback = (value: Value): void => {
      // The context root replays old requests, also for an element that has since left.
      if (!host.isConnected) return;
      this.#nearest = value;
      this.#update();
    };
    new ContextConsumer(host, { context, subscribe: true, callback });
  }

  get value(): Value | undefined {
    return this.#value;
  }

  /** Whether `for` asks for a provider that has not been found. The element must not act on a private default then. */
  get isWaiting(): boolean {
    return this.#host.isConnected ? this.#isWaiting : this.#ids.length > 0;
  }

  /** Follows a change of `for` now. Otherwise that happens at the element's next update. */
  sync(): void {
    if (connected.has(this.#askNamed) && this.#host.for !== this.#namedIds) this.#askNamed();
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
    this.#named = this.#nearest = undefined;
    this.#update();
  }

  hostUpdate(): void {
    this.sync();
  }

  get #ids(): string[] {
    return this.#host.for?.match(/[^\s,]+/g) ?? [];
  }

  #elementWith(id: string): Element | null {
    return (this.#host.getRootNode() as Document | ShadowRoot).getElementById?.(id) ?? document.getElementById(id);
  }

  readonly #askNamed = (): void => {
    this.#namedIds = this.#host.for;
    if (!this.#namedIds && !this.#named && !this.#isWaiting) return;
    this.#unsubscribeNamed?.();
    this.#named = undefined;
    let answered = false;
    const updateAll = (): void => this.#links.forEach((link) => link.#update());
    const callback = (value: Value, unsubscribe?: () => void): void => {
      answered = true;
      this.#unsubscribeNamed = unsubscribe;
      this.#named = value;
      updateAll();
    };
    // The request does not bubble, so only the named element can answer. A provider passes its subscribers' requests
    // on when another appears below it; from a detached target they go nowhere.
    const request = { context: this.#context, contextTarget: document.createElement('i'), callback, subscribe: true };
    for (const id of this.#ids) {
      this.#elementWith(id)?.dispatchEvent(Object.assign(new Event('context-request'), request));
      if (answered) return;
    }
    updateAll();
  };

  /** The id that may have been meant for this link. There is none if `for` only names providers of other kinds. */
  #unansweredId(): string | undefined {
    if (this.#named || !connected.has(this.#askNamed)) return undefined;
    const absent = this.#ids.find((id) => !this.#elementWith(id)?.matches(':defined'));
    return absent ?? (this.#links.some((link) => link.#named) ? undefined : this.#ids[0]);
  }

  #update(): void {
    const [value, wasWaiting] = [this.#value, this.#isWaiting];
    this.#isWaiting = this.#unansweredId() !== undefined;
    this.#value = this.#isWaiting ? undefined : (this.#named ?? this.#nearest);
    // The first link reports for all, so that an element shows one message.
    this.#links[0]!.#reportFault();
    if (this.#value !== value || this.#isWaiting !== wasWaiting) this.#changed();
  }

  #reportFault(): void {
    const host = this.#host;
    const id = this.#links.map((link) => link.#unansweredId()).find(Boolean);
    const element = id && this.#elementWith(id);
    const isUndefined = element && !element.matches(':defined');
    let message = id && say('No element has the id "{id}". Correct the id, or add that element.', { id });
    if (isUndefined)
      message = say('The element "{id}" is not defined. Import the module of <{tag}>.', { id, tag: element.localName });
    else if (element)
      message = say('The element "{id}" provides nothing that this element uses. Name another element.', { id });
    if (String(message) === String(this.#report?.message)) return;
    this.#report?.withdraw();
    this.#report = undefined;
    if (!message) return;

    const retry = (): void => this.#links.forEach((link) => link.#askNamed());
    const show = (): void => {
      // An element that is no provider arrives without an event, and changes the cause.
      if (this.#report === report) retry();
      if (this.#report === report) host.showError(message, 'for', 'for');
    };
    const timer = isUndefined ? setTimeout(show, DEFINITION_TIME) : undefined;
    // A provider that is already on the page may be given its id later.
    const observer = new MutationObserver(retry);
    for (const root of [document, host.getRootNode()])
      observer.observe(root, { subtree: true, attributeFilter: ['id'] });
    const withdraw = (): void => {
      clearTimeout(timer);
      observer.disconnect();
      host.clearError('for');
    };
    const report = (this.#report = { message, withdraw });
    if (!isUndefined) host.track(pageBuilt().then(show));
  }
}
