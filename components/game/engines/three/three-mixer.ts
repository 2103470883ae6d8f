import type { Animator } from '../../animator/model/animator.js';
import { animatorOf } from '../follow-frames.js';

interface ThreeClip {
  readonly name: string;
  readonly duration: number;
  clone(): ThreeClip;
}

interface ThreeAction {
  time: number;
  paused: boolean;
  enabled: boolean;
  weight: number;
  play(): unknown;
  stop(): unknown;
}

interface ThreeMixer {
  clipAction(clip: ThreeClip): ThreeAction | null;
  uncacheAction(clip: ThreeClip): unknown;
  update(seconds: number): unknown;
}

/** One clip's share of a pose. */
interface Layer {
  readonly clip: ThreeClip;
  readonly progress: number;
  readonly weight: number;
}

/**
 * Poses a three.js model by an animator. A state plays the clip of its own name, stretched over the state's duration, and
 * a transition's `fade` mixes the two. It updates the mixer itself. Returns the function that stops.
 */
export function attachThreeMixer(
  source: Pick<Animator, 'subscribe' | 'progress'>,
  mixer: ThreeMixer,
  clips: readonly ThreeClip[],
): () => void {
  const animator = animatorOf(source);
  if (typeof mixer?.clipAction !== 'function' || !Array.isArray(clips as unknown)) {
    throw new TypeError('attachThreeMixer needs an AnimationMixer, and then a list of clips.');
  }
  const clipOf = (state?: string | null): ThreeClip | undefined => clips.find(({ name }) => name === state);
  const actions = new Actions(mixer);
  let shown: readonly Layer[] = [];
  let fade: object | undefined;
  /** The pose when the running fade began. If that cut another fade short, it has several layers. */
  let before: readonly Layer[] = [];

  const update = (): void => {
    const { state, progress, previous } = animator;
    const [clip, oldClip] = [clipOf(state), clipOf(previous?.state)];
    if (animator.runner.fade !== fade) {
      fade = animator.runner.fade;
      const wasNeverShown = oldClip && shown[0]?.clip !== oldClip;
      before = wasNeverShown ? [{ clip: oldClip, progress: 0, weight: 1 }] : shown;
    }
    // In a state with no clip, and in none, the last pose stays.
    if (!clip) return;
    const fading = previous && before.length > 0 ? previous.weight : 0;
    const old = before.map((layer, index) => ({
      clip: layer.clip,
      progress: index === 0 && oldClip ? previous!.progress : layer.progress,
      weight: layer.weight * fading,
    }));
    shown = [{ clip, progress, weight: 1 - fading }, ...old.filter(({ weight }) => weight > 1e-4)];
    actions.pose(shown);
  };
  update();
  const stop = animator.subscribe(update);
  return () => {
    stop();
    actions.release();
  };
}

/** Holds a mixer's actions still, at the times and weights of some layers. */
class Actions {
  readonly #mixer: ThreeMixer;
  /** A mixer has one action for a clip. So a clip that shows twice, as when a state fades into itself, needs a copy. */
  readonly #copies = new Map<ThreeClip, ThreeClip[]>();
  #playing = new Set<ThreeAction>();

  constructor(mixer: ThreeMixer) {
    this.#mixer = mixer;
  }

  pose(layers: readonly Layer[]): void {
    const playing = new Set<ThreeAction>();
    layers.forEach(({ clip, progress, weight }, index) => {
      const uses = layers.slice(0, index).filter((other) => other.clip === clip).length;
      const action = this.#mixer.clipAction(uses === 0 ? clip : this.#copyOf(clip, uses - 1))!;
      action.play();
      // Paused, so that a game that updates the mixer for its own actions does not move these.
      playing.add(Object.assign(action, { time: progress * clip.duration, weight, paused: true, enabled: true }));
    });
    this.#stopAllBut(playing);
    this.#mixer.update(0);
  }

  release(): void {
    this.#stopAllBut(new Set());
    for (const copy of [...this.#copies.values()].flat()) this.#mixer.uncacheAction(copy);
  }

  #stopAllBut(playing: Set<ThreeAction>): void {
    for (const action of this.#playing) {
      if (playing.has(action)) continue;
      action.stop();
      action.weight = 1;
    }
    this.#playing = playing;
  }

  #copyOf(clip: ThreeClip, index: number): ThreeClip {
    const copies = this.#copies.get(clip) ?? [];
    this.#copies.set(clip, copies);
    return (copies[index] ??= clip.clone());
  }
}
