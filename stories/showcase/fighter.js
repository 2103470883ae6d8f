import { Animator, Transform25D } from 'gizmokit/runtime';

const GRAVITY = 900;
/** The share of a push that is left after a second on the ground. */
const SLIDE = 0.0005;
/** A press of jump counts for this many seconds, so that one made just too early is not lost. */
const PATIENCE = 0.3;
/** A hit of this much damage lifts its victim off the ground. */
export const HEAVY = 20;
const BODY = { x: 20, y: 32, z: 10 };

/** The hero or an enemy. It tells its animator what is true. The animator's file decides which move plays, and what that does. */
export class Fighter {
  /** What the shop has added to its stats. */
  boosts = { power: 0, speed: 0 };
  /** Why it cannot walk, if it cannot: the text of the current move's `busy` event. */
  #busy;
  #steering = 0;

  constructor(data, moves, sheet, onPayload) {
    this.animator = new Animator(moves, { sheet });
    this.animator.on('*', ({ name, phase, payload }) => {
      if (payload?.type === 'hitbox') {
        if (phase !== 'end') this.blow = { hitbox: payload, struck: new Set() };
        // A short blow can begin and end in one step, and must still be tested once.
        if (phase !== 'begin' && this.blow) this.blow.over = true;
      } else if (name === 'busy') {
        this.#busy = payload?.value;
        if (this.#busy === 'attack') this.#turn();
      } else if (name === 'lunge' && payload?.type === 'vector') this.#push(payload.value);
      else if (payload && phase !== 'end') onPayload(payload, this);
    });
    this.setData(data, moves);
  }

  /** A document's untouched branches keep their identity, so `!==` tells what was edited. */
  setData(data, moves) {
    const moved = data.spawn !== this.data?.spawn;
    if (moves !== this.moves) this.animator.setData(moves);
    // A move that was deleted while it played has fired no exit event.
    if (this.animator.state === null) this.#busy = undefined;
    Object.assign(this, { data, moves, stats: data.stats });
    if (moved) this.spawn();
  }

  spawn() {
    this.transform = new Transform25D(this.data.spawn);
    Object.assign(this, { velocity: { x: 0, y: 0 }, wounds: 0, rest: 0, patrolled: 0 });
    this.#trigger('respawn');
    this.#animate(0);
  }

  get health() {
    return Math.max(0, this.stats.health - this.wounds);
  }

  get body() {
    return { position: this.transform, size: BODY, scale: this.transform.scale };
  }

  /** The point just over its head. */
  get top() {
    const { x, y, z, scale } = this.transform;
    return { x, y: y + 40 * scale, z };
  }

  get free() {
    return this.health > 0 && !this.#busy;
  }

  /** Asks for a jump, or sets the trigger of a move. */
  wish(move) {
    if (move === 'jump') this.jumpPatience = PATIENCE;
    else this.#trigger(move);
  }

  /** `direction` is on the floor, and at most 1 long. */
  advance(seconds, direction = { x: 0, z: 0 }) {
    const { transform, velocity, stats } = this;
    const speed = stats.speed * (1 + this.boosts.speed);
    this.#steering = direction.x;
    if (this.free) {
      transform.x += direction.x * speed * seconds;
      transform.z += direction.z * speed * seconds;
      this.#turn();
    }
    if ((this.jumpPatience -= seconds) >= 0 && this.free && transform.y === 0) {
      velocity.y = Math.sqrt(2 * GRAVITY * stats.jump);
      this.jumpPatience = -1;
    }
    transform.x += velocity.x * seconds;
    transform.y = Math.max(0, transform.y + (velocity.y - (GRAVITY * seconds) / 2) * seconds);
    velocity.y = transform.y > 0 ? velocity.y - GRAVITY * seconds : 0;
    if (transform.y === 0) velocity.x *= SLIDE ** seconds;
    this.rest -= seconds;
    this.animator.setParameter('speed', speed * Math.hypot(direction.x, direction.z));
    this.#animate(seconds);
  }

  takeHit(damage, from) {
    this.wounds += damage;
    if (this.health > 0 && this.stats.armored && this.#busy === 'attack') return;
    this.transform.facing = from.facing === 'left' ? 'right' : 'left';
    if (this.health > 0) this.#trigger('hit');
    // The game freezes on a hit, and should show the flinch while it does.
    this.#animate(0);
    this.blow = undefined;
    this.#push(damage >= HEAVY || this.health === 0 ? { x: -110, y: 250 } : { x: -70, y: 0 });
  }

  #animate(seconds) {
    this.animator.setParameter('health', this.health);
    this.animator.setParameter('grounded', this.transform.y === 0);
    this.animator.advance(seconds);
  }

  /** The state graph can rename or delete any trigger. */
  #trigger(name) {
    if (this.moves.parameters?.[name]?.type === 'trigger') this.animator.trigger(name);
  }

  #turn() {
    if (this.#steering) this.transform.facing = this.#steering < 0 ? 'left' : 'right';
  }

  /** `x` is forwards, and `y` is up. */
  #push({ x, y }) {
    Object.assign(this.velocity, { x: this.transform.facing === 'left' ? -x : x, y });
  }
}
