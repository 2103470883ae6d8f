// What an enemy wants. Each function gives the direction to walk in.

/** Seconds from one attack to the next. */
const REST = 1.7;

function toward({ transform }, { x, z }, nearEnough) {
  const distance = Math.hypot(x - transform.x, z - transform.z);
  if (distance > nearEnough) return { x: (x - transform.x) / distance, z: (z - transform.z) / distance };
}

export function patrol(enemy) {
  const points = enemy.data.patrol;
  if (points.length === 0) return undefined;
  const direction = toward(enemy, points[enemy.patrolled % points.length], 6);
  if (!direction) enemy.patrolled++;
  return direction;
}

/** Walks up to the hero's left (-1) or right (1), and swings. */
export function chase(enemy, hero, side) {
  const { x, z } = hero.transform;
  const direction = toward(enemy, { x: x + side * 28 * enemy.transform.scale, z }, 8);
  if (direction || !enemy.free) return direction;
  enemy.transform.facing = side > 0 ? 'left' : 'right';
  if (enemy.rest <= 0 && enemy.transform.y === 0) {
    enemy.wish('attack');
    enemy.rest = REST;
  }
}
