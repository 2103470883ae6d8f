import { Animator, Transform25D } from 'gizmokit/runtime';

const GRAVITY = 900;
/** The share of a push that is left after a second on the ground. */
const SLIDE = 0.0005;
/** A press counts for this many seconds, so that one made just too early is not lost. */
const PATIENCE = 0.3;
/** A hit of this much damage lifts its victim off the ground. */
export const HEAVY = 20;
const BODY = { x: 20, y: 32, z: 10 };

/** The hero or an enemy. What its moves do, and when, is in its animator's events. */
export class Fighter {
  /** What the shop has added to its stats. */
  boosts = { power: 0, speed: 0 };

  constructor(data, moves, sheet, onPayload) {
    this.animator = new Animator(moves, { sheet });
    this.animator.on('*', ({ name, phase, payload }) => {
      if (payload?.type === 'hitbox') {
        if (phase !== 'end') this.blow = { hitbox: payload, struck: new Set() };
        // A short blow can begin and end in one step, and must still be tested once.
        if (phase !== 'begin' && this.blow) this.blow.over = true;
      } else if (name === 'combo') this.followUp = phase === 'end' ? undefined : payload?.value;
      else if (name === 'lunge' && payload?.type === 'vector') this.#push(payload.value);
      else if (payload && phase !== 'end') onPayload(payload, this);
    });
    this.setData(data, moves);
  }

  /** A document's untouched branches keep their identity, so `!==` tells what was edited. */
  setData(data, moves) {
    const moved = data.spawn !== this.data?.spawn;
    if (moves !== this.moves) this.animator.setData(moves);
    Object.assign(this, { data, moves, stats: data.stats });
    if (moved) this.spawn();
  }

  spawn() {
    this.transform = new Transform25D(this.data.spawn);
    Object.assign(this, { velocity: { x: 0, y: 0 }, wounds: 0, rest: 0, patrolled: 0 });
    this.#play('idle');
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
    return this.health > 0 && ['idle', 'run', 'jump', null].includes(this.animator.state);
  }

  wish(move) {
    this.wished = { move, seconds: PATIENCE };
  }

  /** `direction` is on the floor, and at most 1 long. */
  advance(seconds, direction = { x: 0, z: 0 }) {
    const { transform, velocity, stats } = this;
    if (this.free) {
      const step = stats.speed * (1 + this.boosts.speed) * seconds;
      transform.x += direction.x * step;
      transform.z += direction.z * step;
      if (direction.x) transform.facing = direction.x < 0 ? 'left' : 'right';
      const pose = transform.y > 0 ? 'jump' : direction.x || direction.z ? 'run' : 'idle';
      if (this.animator.state !== pose) this.#play(pose);
    }
    if (this.wished && ((this.wished.seconds -= seconds) < 0 || this.#try(this.wished.move, direction))) {
      this.wished = undefined;
    }
    transform.x += velocity.x * seconds;
    transform.y = Math.max(0, transform.y + (velocity.y - (GRAVITY * seconds) / 2) * seconds);
    velocity.y = transform.y > 0 ? velocity.y - GRAVITY * seconds : 0;
    if (transform.y === 0) velocity.x *= SLIDE ** seconds;
    this.rest -= seconds;
    this.animator.advance(seconds);
  }

  takeHit(damage, from) {
    this.wounds += damage;
    if (this.health > 0 && this.stats.armored && this.animator.state === 'attack') return;
    this.transform.facing = from.facing === 'left' ? 'right' : 'left';
    this.#play(this.health > 0 ? 'hurt' : 'down');
    this.blow = undefined;
    this.#push(damage >= HEAVY || this.health === 0 ? { x: -110, y: 250 } : { x: -70, y: 0 });
  }

  #try(move, direction) {
    if (move === 'jump') {
      if (!this.free || this.transform.y > 0) return false;
      this.velocity.y = Math.sqrt(2 * GRAVITY * this.stats.jump);
      return true;
    }
    if (!this.free && !this.followUp) return false;
    if (direction.x) this.transform.facing = direction.x < 0 ? 'left' : 'right';
    this.#play(this.followUp ?? (this.transform.y > 0 ? 'slam' : move));
    return true;
  }

  /** `x` is forwards, and `y` is up. */
  #push({ x, y }) {
    Object.assign(this.velocity, { x: this.transform.facing === 'left' ? -x : x, y });
  }

  /** The timeline can rename or delete any state. */
  #play(state) {
    this.followUp = undefined;
    if (this.moves.states.some(({ name }) => name === state)) this.animator.play(state);
    else this.animator.stop();
  }
}
