import type { AnimatorData } from '../../formats/animator.js';
import { FrameTask } from '../../core/frame-clock.js';
import { sharedByCopies } from '../../core/model/copies.js';
import type { Wording } from '../../core/model/message.js';
import type { SpriteSheet } from '../../stage/model/sprite-sheet.js';
import type { AnimatorElement } from './animator-element.js';
import { Animator } from '../../game/animator/model/animator.js';
import { PreviewPlayer } from './model/preview-player.js';
import { SheetLoader } from './files/sheet-loader.js';
import { Sounds } from './files/sounds.js';
import type { TimelineContext } from './timeline-context.js';

/** In order of whose data the animator plays. */
const ROLES = ['timeline', 'provider', 'preview'] as const;
export type SessionRole = (typeof ROLES)[number];

/** A hidden tab gets no frames, and a preview need not catch up on them. */
const MAX_STEP = 0.25;

const NO_DATA: AnimatorData = { states: [] };

/** What the elements that show one animator share: its controls, its clock, its sheet and its sounds. */
export class AnimatorSession {
  readonly player: PreviewPlayer;
  readonly sheets = new SheetLoader(() => this.refresh());
  readonly sounds = new Sounds(() => this.refresh());
  readonly members = new Set<AnimatorElement>();
  /** The data that an element last gave the animator. Any other came from code. */
  #loaded = NO_DATA;
  #sheetFromCode: SpriteSheet | null;
  #loadedSheet: SpriteSheet | null = null;
  #disconnect?: () => void;
  readonly #clock = new FrameTask((seconds) => {
    try {
      this.player.advance(Math.min(seconds, MAX_STEP));
    } catch (error) {
      // A page's own listener threw, which does not stop the clock.
      reportError(error);
    }
    return this.player.playing;
  });

  constructor(readonly animator: Animator) {
    this.player = new PreviewPlayer(animator);
    this.#sheetFromCode = animator.sheet;
    let wasPlaying = false;
    this.player.changed.add(() => {
      const { playing, state } = this.player;
      if (playing && !wasPlaying) this.sounds.prepare(state);
      wasPlaying = playing;
      this.refresh();
    });
    // A game that drives the animator plays its own sounds.
    this.player.logged.add((firing) => {
      if (this.player.playing && firing && firing.event.phase !== 'end') void this.sounds.play(firing.event.payload);
    });
  }

  /** The member whose document the animator plays, and which reports its faults. */
  get lead(): AnimatorElement | undefined {
    return [...this.members].sort((a, b) => ROLES.indexOf(a.sessionRole) - ROLES.indexOf(b.sessionRole))[0];
  }

  /** The lead's `sheet-src`, or else any member's. */
  get sheetSrc(): string {
    return this.lead?.sheetSrc || ([...this.members].find((member) => member.sheetSrc)?.sheetSrc ?? '');
  }

  /** Why the sheet, its picture or a sound cannot be used. */
  get problem(): Wording | undefined {
    return this.sheets.problem ?? this.sounds.problem;
  }

  /** The timeline that edits this animator, if there is one. */
  get editor(): TimelineContext | undefined {
    return this.lead?.timelineContext;
  }

  get sheet(): SpriteSheet | null {
    if (this.animator.sheet !== this.#loadedSheet) this.#sheetFromCode = this.animator.sheet;
    return this.sheets.art?.sheet ?? this.#sheetFromCode;
  }

  /** What the animator plays, if no element gave it that. */
  get dataFromCode(): AnimatorData | undefined {
    const { data } = this.animator;
    return data === this.#loaded ? undefined : data;
  }

  /** Returns the function that leaves. */
  join(member: AnimatorElement): () => void {
    if (this.members.size === 0) this.#disconnect = this.player.connect();
    this.members.add(member);
    // A timeline's own preview comes and goes during that timeline's render, and changes nothing for the others.
    const { isInsideTimeline } = member;
    member.requestUpdate();
    if (!isInsideTimeline) this.refresh();
    return () => {
      this.members.delete(member);
      if (this.members.size === 0) {
        this.#disconnect?.();
        this.sounds.close();
      }
      member.requestUpdate();
      if (!isInsideTimeline || this.members.size === 0) this.refresh();
    };
  }

  /** Gives the animator an element's data. With none, it keeps what code gave it. */
  load(data: AnimatorData | undefined, isNewFile: boolean): void {
    const { sheet, dataFromCode } = this;
    if (isNewFile) this.player.pause();
    this.player.load(data ?? dataFromCode ?? NO_DATA, sheet, isNewFile);
    this.#loadedSheet = sheet;
    if (data ?? !dataFromCode) this.#loaded = this.animator.data;
  }

  /** Brings the clock and every member up to date. */
  refresh(): void {
    if (this.player.playing) this.#clock.request();
    else this.#clock.cancel();
    for (const member of this.members) member.requestUpdate();
  }
}

const playbacks = sharedByCopies('playbacks@1', new WeakMap<Animator, AnimatorSession>());

export function animatorSessionOf(animator = new Animator(NO_DATA)): AnimatorSession {
  const session = playbacks.get(animator) ?? new AnimatorSession(animator);
  playbacks.set(animator, session);
  return session;
}
