/**
 * Whether a new press ends the gesture that an earlier press began. A page does not hear every release, so a gesture
 * that only waited for one could block all later input.
 *
 * A press is primary only if no other pointer of its type is down, so a primary press proves that the earlier one has
 * lifted. A mouse or a pen proves nothing about a finger, but takes over from it.
 */
export function supersedes(press: PointerEvent, earlier: PointerEvent): boolean {
  if (press === earlier) return false;
  return press.pointerType === earlier.pointerType ? press.isPrimary : earlier.pointerType === 'touch';
}
