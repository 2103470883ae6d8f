import type { ControlEvent } from '../../input/devices/controls.js';

const SHOULDERS: Readonly<Record<string, number>> = { 'pad:leftShoulder': -1, 'pad:rightShoulder': 1 };

/** The slot of a hotbar that a press chooses, if it chooses one. The shoulders wrap at the ends. */
export function slotChosenBy(event: ControlEvent, selected: number, size: number, isRtl: boolean): number | undefined {
  const { control, source } = event;
  // Ctrl with a digit switches the browser's tab.
  if (!event.down || event.repeat || event.typing || source?.ctrlKey || source?.metaKey || source?.altKey)
    return undefined;
  const step = SHOULDERS[control];
  if (step) return size > 0 ? (selected + (isRtl ? -step : step) + size) % size : undefined;
  const digit = /^Digit(\d)$/.exec(control)?.[1];
  // The keys run from 1 to 9, and then 0.
  const slot = digit ? (Number(digit) + 9) % 10 : size;
  return slot < size ? slot : undefined;
}
