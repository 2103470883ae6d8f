import { Listeners } from '../../foundation/model/listeners.js';
import { atLeastZero, readAmounts, UNSAFE, writeAmounts, type AmountsInit, type Sums } from './amounts.js';
import type {
  AmountOf,
  ConfirmPurchase,
  GrantOptions,
  JsonAmountOf,
  Order,
  Purchase,
  PurchaseOutcome,
  PurchaseResult,
  WalletOptions,
} from './purchase.js';
import { isRecord, refuse } from './refuse.js';

/** A listener's error is reported as an uncaught one. Thrown here, it would make a finished purchase look failed. */
function tell<Message>(listeners: Listeners<Message>, message: Message): void {
  try {
    listeners.emit(message);
  } catch (error) {
    queueMicrotask(() => {
      throw error;
    });
  }
}

const readItem = (item: unknown): string => (typeof item === 'string' ? item : refuse('An item', 'be a string', item));

const amountIn = (sums: Sums, currency: string): bigint => sums.get(currency) ?? 0n;

/** Balances in any number of currencies. Each change is made in full, or throws and changes nothing. */
export class Wallet<Big extends boolean = false> {
  /** Is asked about each purchase that is made from now on. Without it, a purchase is made at once. */
  confirm?: ConfirmPurchase<JsonAmountOf<Big>>;

  /** @internal */
  big?: boolean;
  /** @internal `purchasedItems`, for look-up. */
  bought = new Set<string>();
  /** @internal The purchases that wait for their answer. Their costs are the reserve. */
  readonly pending = new Set<Order>();
  /** @internal They hear of a change before any subscriber, so that those find the coins already in flight. */
  readonly watchers = new Listeners<Order | void>();
  /** @internal They hear how each purchase ended, after the subscribers. */
  readonly outcomes = new Listeners<PurchaseOutcome>();

  #balances!: Sums;
  readonly #subscribers = new Listeners();
  /** Numbers each purchase as it is made, and each sync as it is called. */
  #turn = 0;
  /** By currency, the turn of the last purchase or sync that set it. A sync with an earlier turn is out of date. */
  readonly #lastTurns = new Map<string, number>();
  /** Ends when the last pending purchase or waiting sync has. It never rejects. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(balances: AmountsInit = {}, options?: WalletOptions<Big>) {
    this.confirm = options?.confirm;
    this.reset(balances, options?.bigint);
  }

  /** The `item` of every purchase so far, which `once` offers go by. `toJSON()` leaves them out, so save them too. */
  get purchasedItems(): readonly string[] {
    return [...this.bought];
  }

  set purchasedItems(items: readonly string[]) {
    if (!Array.isArray(items)) refuse('purchasedItems', 'be a list', items);
    this.bought = new Set(items.map(readItem));
    this.#changed();
  }

  /** 0 for a currency never seen. It includes what pending purchases have reserved. */
  balance(currency: string): AmountOf<Big> {
    return this.out(amountIn(this.#balances, currency));
  }

  /** The balance, less what pending purchases have reserved. */
  available(currency: string): AmountOf<Big> {
    return this.out(atLeastZero(amountIn(this.#balances, currency) - this.#pendingSum('cost', currency)));
  }

  /** Adds a reward. */
  grant(amounts: AmountsInit, options?: GrantOptions): void {
    const order = { cost: new Map(), reward: readAmounts(amounts, 'reward', this.big), source: options?.source };
    this.#checkRoom(order);
    if (this.#set(this.#balancesAfter(order))) this.#changed(order);
  }

  /**
   * Takes the cost and adds the reward, or does neither. The reward cannot pay for the cost. Before it returns, the
   * purchase is made, or with `confirm` its cost is reserved.
   */
  async purchase(purchase: Purchase, options?: GrantOptions): Promise<PurchaseResult<AmountOf<Big>>> {
    const order = this.#orderOf(purchase, options);
    const { confirm } = this;
    const refusal = this.refusalOf(order.cost);
    if (refusal) return this.#end(order, refusal);
    this.#checkRoom(order);
    if (!confirm) {
      const made = this.#make(order);
      if (made) this.#changed(made);
      return this.#end(order, { ok: true });
    }
    this.pending.add(order);
    const result = this.#enqueue(() => this.#ask(confirm, order));
    this.#changed();
    return result;
  }

  /**
   * Takes the server's word for the currencies that it lists. It waits for pending purchases, and leaves out the
   * currencies that a purchase or a later sync has set since it was called. So give it the promise of the server's
   * answer, which may be out of date by the time that it comes. It throws, or for a promise rejects, as `grant` does.
   */
  sync(balances: AmountsInit | Promise<AmountsInit>): Promise<void> {
    const turn = ++this.#turn;
    const receive = (answer: unknown): Promise<void> => {
      const word = readAmounts(answer, 'balance', this.big);
      const take = (): void => {
        for (const [currency] of word) {
          if ((this.#lastTurns.get(currency) ?? 0) > turn) word.delete(currency);
          else this.#lastTurns.set(currency, turn);
        }
        if (this.#set(word)) this.#changed();
      };
      return this.pending.size > 0 ? this.#enqueue(take) : Promise.resolve(take());
    };
    return typeof balances?.then === 'function' ? (balances as Promise<AmountsInit>).then(receive) : receive(balances);
  }

  /** Calls `listener` after each change to a balance or to the reserve. Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    return this.#subscribers.add(listener);
  }

  /** The balances, as the constructor takes them. */
  toJSON(): Record<string, JsonAmountOf<Big>> {
    return this.#json(this.#balances);
  }

  /** @internal An amount as this wallet gives it out. */
  readonly out = (amount: bigint): AmountOf<Big> => (this.big ? amount : Number(amount)) as AmountOf<Big>;

  /** @internal The result for a cost that the wallet cannot pay, from what is available or else from its balance. */
  refusalOf(cost: Sums, funds: 'available' | 'balance' = 'available'): PurchaseResult<AmountOf<Big>> | undefined {
    const missing: Sums = new Map();
    for (const [currency, amount] of cost)
      if (amount > this[funds](currency)) missing.set(currency, amount - BigInt(this[funds](currency)));
    return missing.size ? { ok: false, reason: 'funds', missing: writeAmounts(missing, this.out) } : undefined;
  }

  /** @internal Replaces every balance. */
  reset(balances: AmountsInit, big?: boolean): void {
    this.#balances = readAmounts(balances, 'balance', big);
    this.big = big;
    this.#changed();
  }

  #enqueue<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work);
    this.#queue = result;
    return result;
  }

  async #ask(confirm: ConfirmPurchase<JsonAmountOf<Big>>, order: Order): Promise<PurchaseResult<AmountOf<Big>>> {
    const end = (result: PurchaseResult<AmountOf<Big>>, error?: unknown, made?: Order): typeof result => {
      this.pending.delete(order);
      this.#changed(made);
      return this.#end(order, result, error);
    };
    // An earlier answer or a sync may have taken away what was reserved.
    const refusal = this.refusalOf(order.cost, 'balance');
    if (refusal) return end(refusal);
    let reason: 'error' | 'declined' = 'error';
    try {
      // `randomUUID` is missing on a page that is served over plain HTTP.
      const id = crypto.getRandomValues(new Uint32Array(4)).join('-');
      const { item, cost, reward } = order;
      const answer = await confirm({ id, item, cost: this.#json(cost), reward: this.#json(reward) });
      reason = 'declined';
      const balances = answer === true ? {} : (answer as { balances?: unknown } | undefined)?.balances;
      if (balances === undefined) return end({ ok: false, reason });
      const word = readAmounts(balances, 'balance', this.big);
      this.#checkRoom(order, word);
      return end({ ok: true }, undefined, this.#make(order, word));
    } catch (error) {
      return end({ ok: false, reason }, error);
    }
  }

  #orderOf(purchase: Purchase, options?: GrantOptions): Order {
    if (!isRecord(purchase)) refuse('A purchase', 'be an object', purchase);
    const { item, cost = {}, reward = {} } = purchase;
    readItem(item ?? '');
    const source = options?.source;
    return { item, cost: readAmounts(cost, 'cost', this.big), reward: readAmounts(reward, 'reward', this.big), source };
  }

  /** Pending rewards count, so that one which a server has charged for still fits. */
  #checkRoom(order: Order, word?: Sums): void {
    for (const [currency, amount] of order.reward) {
      const promised = word ? 0n : this.#pendingSum('reward', currency);
      const balance = this.#paid(order, currency) + amount + promised;
      if (!this.big && balance >= UNSAFE && !word?.has(currency))
        refuse(`The reward of "${currency}"`, 'keep its balance below 2^53', amount);
    }
  }

  /** A balance less an order's cost. */
  #paid({ cost }: Order, currency: string): bigint {
    return atLeastZero(amountIn(this.#balances, currency) - amountIn(cost, currency));
  }

  /** The new balances of the currencies that an order touches. */
  #balancesAfter(order: Order): Sums {
    const balances: Sums = new Map();
    for (const [currency, amount] of [...order.cost, ...order.reward])
      if (amount) balances.set(currency, this.#paid(order, currency) + amountIn(order.reward, currency));
    return balances;
  }

  /**
   * Makes a purchase. The server's `word` counts where it has one, and the order's own arithmetic elsewhere.
   * Returns the order with the reward that it really brought, unless nothing has changed.
   */
  #make(order: Order, word: Sums = new Map()): Order | undefined {
    const balances = new Map([...this.#balancesAfter(order), ...word]);
    const reward: Sums = new Map();
    for (const [currency, balance] of balances) {
      this.#lastTurns.set(currency, ++this.#turn);
      if (order.reward.get(currency)) reward.set(currency, atLeastZero(balance - this.#paid(order, currency)));
    }
    const isNewItem = order.item && !this.bought.has(order.item);
    if (isNewItem) this.bought.add(order.item);
    return this.#set(balances) || isNewItem ? { ...order, reward } : undefined;
  }

  /** Returns whether any balance has changed. */
  #set(balances: Sums): boolean {
    const changes = [...balances].filter(([currency, amount]) => amount !== amountIn(this.#balances, currency));
    for (const change of changes) this.#balances.set(...change);
    return changes.length > 0;
  }

  #pendingSum(side: 'cost' | 'reward', currency: string): bigint {
    let sum = 0n;
    for (const order of this.pending) sum += amountIn(order[side], currency);
    return sum;
  }

  #json(sums: Sums): Record<string, JsonAmountOf<Big>> {
    return writeAmounts<unknown>(sums, this.big ? String : Number) as Record<string, JsonAmountOf<Big>>;
  }

  #changed(order?: Order): void {
    tell(this.watchers, order);
    tell(this.#subscribers, undefined);
  }

  #end(order: Order, result: PurchaseResult<AmountOf<Big>>, error?: unknown): PurchaseResult<AmountOf<Big>> {
    tell(this.outcomes, { ...order, result, error });
    return result;
  }
}

/** A wallet of numbers, or one of bigints. */
export type AnyWallet = Wallet<boolean>;
