import { until } from '../support/page.js';
import { touch } from '../support/user.js';

/** Runs a gesture that leaves fingers down, and lifts them without any later listener hearing of it. */
export async function loseTouches(gesture) {
  const listening = new AbortController();
  let isLifting = false;
  let hasLifted = false;
  const swallow = (event) => {
    if (!isLifting) return;
    event.stopImmediatePropagation();
    hasLifted ||= event.touches?.length === 0;
  };
  for (const type of ['pointerup', 'pointercancel', 'pointerleave', 'lostpointercapture', 'touchend'])
    addEventListener(type, swallow, { capture: true, signal: listening.signal });
  try {
    await gesture();
    isLifting = true;
    await touch.end();
    await until(() => hasLifted);
  } finally {
    listening.abort();
  }
}
