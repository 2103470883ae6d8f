import { from, type Wording } from '../../../core/model/message.js';
import type { AnimationPayload, AnimatorStateData } from '../../../formats/animator.js';
import { isObject } from '../../../core/model/json.js';
import { clamp } from '../../../core/model/numbers.js';
import { finiteOr } from '../../../game/animator/model/motion.js';
import { payloadsIn } from '../model/visible-payloads.js';
import { plainNameOf } from './sheet-files.js';

/** A step over many events plays no more sounds at once than this. */
const MAX_VOICES = 16;

export function isSound({ type, name }: File): boolean {
  return type.startsWith('audio/') || /\.(wav|mp3|ogg|oga|m4a|aac|flac|opus)$/i.test(name);
}

/** The file that a payload plays, if it is a sound. */
export function sourceOf(payload: unknown): string | undefined {
  return (isObject(payload) && payload.type === 'sound' && typeof payload.src === 'string' && payload.src) || undefined;
}

/** Plays a preview's `sound` payloads. They are decoded ahead, since an audio element would start some frames late. */
export class Sounds {
  muted = false;
  /** The URL against which a relative `src` is resolved. */
  base: string | undefined;
  /** Whether the animator's file may have this URL loaded. */
  mayLoad: (url: string) => boolean = () => true;
  /** Why a sound of the state that was last played stays silent. */
  problem: Wording | undefined;
  readonly #changed: () => void;
  readonly #opened = new Map<string, File>();
  readonly #buffers = new Map<string | File, Promise<AudioBuffer | undefined>>();
  #context?: AudioContext;
  #voices = 0;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** Plays a file from the user's disk for every `src` that has its file name. */
  open(file: File): void {
    this.#opened.set(file.name, file);
    this.#setProblem(undefined);
  }

  /** Loads a state's sounds, and tries again those that failed. */
  prepare(state: AnimatorStateData | undefined): void {
    if (this.problem) this.#buffers.clear();
    this.#setProblem(undefined);
    for (const { payload } of this.muted ? [] : payloadsIn(state)) void this.#bufferOf(payload);
  }

  async play(payload: AnimationPayload | undefined): Promise<void> {
    const buffer = this.muted ? undefined : await this.#bufferOf(payload);
    const context = this.#context;
    if (!buffer || !context || this.#voices >= MAX_VOICES) return;
    const source = new AudioBufferSourceNode(context, { buffer });
    const gain = clamp(finiteOr(payload?.volume, 1), 0, 1);
    source.connect(new GainNode(context, { gain })).connect(context.destination);
    source.onended = () => this.#voices--;
    this.#voices++;
    source.start();
  }

  close(): void {
    void this.#context?.close();
    this.#context = undefined;
    this.#voices = 0;
    this.#buffers.clear();
  }

  #bufferOf(payload: unknown): Promise<AudioBuffer | undefined> | undefined {
    const src = sourceOf(payload);
    if (!src) return undefined;
    const base = this.base ?? document.baseURI;
    const source = this.#opened.get(plainNameOf(src)) ?? (URL.canParse(src, base) ? new URL(src, base).href : src);
    if (typeof source === 'string' && !this.mayLoad(source)) return undefined;
    const buffer = this.#buffers.get(source) ?? this.#load(source, src.slice(0, 80));
    this.#buffers.set(source, buffer);
    return buffer;
  }

  async #load(source: string | File, name: string): Promise<AudioBuffer | undefined> {
    const context = (this.#context ??= new AudioContext());
    const bytes = await bytesOf(source).catch(() => undefined);
    if (!bytes) {
      return void this.#setProblem(from(name, 'The sound could not be loaded. Mend its path, or drop the file here.'));
    }
    return context
      .decodeAudioData(bytes)
      .catch(() => void this.#setProblem(from(name, 'It is not a sound that this browser can play.')));
  }

  #setProblem(problem: Wording | undefined): void {
    if (problem?.toString() === this.problem?.toString()) return;
    this.problem = problem;
    this.#changed();
  }
}

async function bytesOf(source: string | File): Promise<ArrayBuffer | undefined> {
  if (source instanceof File) return source.arrayBuffer();
  const response = await fetch(source);
  return response.ok ? response.arrayBuffer() : undefined;
}
