import { clamp } from '../../../core/model/numbers.js';
import type { Vec2 } from '../../../core/model/vector.js';
import { MAX_SECONDS } from './compile.js';
import { EPSILON } from './fields.js';
import type { Motion } from './motion.js';
import { abs, max, min, Pose } from './points.js';
import type { Steering } from './steering.js';
import { roomsOf, type Room, type RoomsFields } from './units/rooms.js';

/** A room holds the points on its walls too. */
export function holds({ center, size }: Room, point: Vec2): boolean {
  return abs(point.x - center.x) <= size.x / 2 && abs(point.y - center.y) <= size.y / 2;
}

/** The share of a straight path after which it is out of one room and inside the other. */
function crossing(from: Vec2, to: Vec2, left: Room, entered: Room): number {
  const axes = (['x', 'y'] as const).filter((axis) => from[axis] !== to[axis]);
  /** @param side 1 for a room's far walls, and -1 for its near ones. */
  const shares = ({ center, size }: Room, side: number): number[] =>
    axes.map((axis) => {
      const way = to[axis] - from[axis];
      return (center[axis] + (side * Math.sign(way) * size[axis]) / 2 - from[axis]) / way;
    });
  return clamp(max(min(...shares(left, 1)), ...shares(entered, -1)), 0, 1);
}

/** Takes the camera from room to room with its target, while the area is `rooms`. */
export class RoomChanger {
  /** The time until the target crosses into the next room, within the current `advance`. */
  secondsLeft = Infinity;
  readonly #steering: Steering;
  readonly #motion: Motion;
  #fields?: RoomsFields;
  /** The room that the target is on its way into. */
  #next?: Room;
  /** Where the target was at the end of the last `advance`, and where it will be at the end of the next. */
  readonly #from = new Pose();
  readonly #to = new Pose();
  /** Whether it moved in the last `advance`. One that stood still, and is now in another room, has jumped there. */
  #isWalking = false;

  constructor(steering: Steering) {
    this.#steering = steering;
    this.#motion = steering.motion;
  }

  get current(): Room | undefined {
    return this.#fields?.current;
  }

  /** After the camera has been placed, rooms change without a glide until one step has passed. */
  get active(): boolean {
    return this.#fields !== undefined && (this.#next !== undefined || this.#steering.placed);
  }

  /** Puts an area in force. The camera stays in a room of the same name, so that an edit does not enter it again. */
  useArea(area: Motion['area'], duration: number): void {
    const left = this.current;
    const fields = (this.#fields = roomsOf((this.#motion.area = area)));
    this.#next = undefined;
    this.#isWalking = false;
    if (!fields) return;
    const namesakes = fields.rooms.filter(({ name }) => name === left?.name);
    const holding = this.#locate() ? (this.#holder(namesakes) ?? this.#holder(fields.rooms)) : undefined;
    const room = (fields.current = holding ?? namesakes[0]);
    if (room && (room.name !== left?.name || room.zoom !== left.zoom)) this.#takeZoom(room, duration);
  }

  /** Call it after any target has been set. It looks at other rooms only once the target has left its own. */
  targetMoved(): void {
    const fields = this.#fields;
    if (!fields) return;
    const { current } = fields;
    this.#next = this.#locate() && !(current && holds(current, this.#to)) ? this.#holder(fields.rooms) : undefined;
    if (!current || this.#steering.placed) this.enterAtOnce();
    else if (!this.#isWalking) this.#glide();
  }

  /** Enters the room that the target is heading for, if there is one, without a glide. */
  enterAtOnce(): void {
    this.#isWalking = false;
    this.#from.copy(this.#to);
    if (this.#next) this.#enter(this.#next, 0);
  }

  /** Starts an `advance`, across which the target moves evenly. So the glide starts at the same time at any frame rate. */
  begin(step: { readonly left: number }): void {
    const from = this.#from;
    const to = this.#to;
    this.secondsLeft = this.#next ? crossing(from, to, this.current!, this.#next) * step.left : Infinity;
    this.#isWalking = from.x !== to.x || from.y !== to.y;
    from.copy(to);
    if (this.secondsLeft <= EPSILON) this.#glide();
  }

  advance(step: { readonly seconds: number }): void {
    this.secondsLeft -= step.seconds;
    if (this.secondsLeft <= EPSILON) this.#glide();
  }

  #glide(): void {
    this.secondsLeft = Infinity;
    if (this.#next) this.#enter(this.#next, clamp(this.#fields!.duration, 0, MAX_SECONDS));
  }

  #enter(room: Room, duration: number): void {
    this.#next = undefined;
    this.#fields!.current = room;
    // The first room leaves the glide of a `setArea` running.
    if (duration > 0 || this.#steering.placed) this.#motion.blend(duration);
    this.#takeZoom(room, duration);
    this.#motion.show();
    this.#steering.retarget();
  }

  #takeZoom({ zoom }: Room, duration: number): void {
    if (zoom > 0) this.#motion.startZoom(zoom, undefined, { duration, easing: 'smooth' });
  }

  /** Reads where the target is, and returns whether there is one. A 2.5D target is in the room that it stands in. */
  #locate(): boolean {
    const target = this.#steering.find(this.#fields!.target);
    if (!target) return false;
    this.#to.x = target.next.x;
    this.#to.y = target.next.ground;
    return true;
  }

  #holder(rooms: readonly Room[]): Room | undefined {
    for (let index = 0; index < rooms.length; index++) if (holds(rooms[index]!, this.#to)) return rooms[index];
    return undefined;
  }
}
