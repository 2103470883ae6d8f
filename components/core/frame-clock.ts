/** Every `step` of a frame runs before any `draw`, so what a step moves is drawn in the same frame. */
export type FramePhase = 'step' | 'draw';

/** The tasks that wait for a frame, each with the time from which its seconds count. */
const waiting: Record<FramePhase, Map<FrameTask, number>> = { step: new Map(), draw: new Map() };
let frameRequest = 0;

function runFrame(now: number): void {
  for (const tasks of [waiting.step, waiting.draw]) {
    for (const [task, since] of [...tasks]) {
      if (!tasks.delete(task)) continue;
      try {
        if (task.run(Math.max(0, now - since) / 1000)) tasks.set(task, Math.max(now, since));
      } catch (error) {
        reportError(error);
      }
    }
  }
  frameRequest = waiting.step.size + waiting.draw.size > 0 ? requestAnimationFrame(runFrame) : 0;
}

/** Work for the next animation frame. The whole kit shares one frame request, and makes none while no task waits. */
export class FrameTask {
  /**
   * @param run Gets the seconds since its last run or its request, uncapped, and returns true to run again.
   */
  constructor(
    readonly run: (seconds: number) => boolean | void,
    readonly phase: FramePhase = 'step',
  ) {}

  get requested(): boolean {
    return waiting[this.phase].has(this);
  }

  request(): void {
    if (!this.requested) waiting[this.phase].set(this, performance.now());
    frameRequest ||= requestAnimationFrame(runFrame);
  }

  cancel(): void {
    waiting[this.phase].delete(this);
  }
}
