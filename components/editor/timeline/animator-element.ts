import type { PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import type { Json } from '../../core/model/json.js';
import type { Animator } from '../../game/animator/model/animator.js';
import { EditorElement } from '../document/editor-element.js';
import type { Membership } from '../document/files/membership.js';
import type { DocumentChange } from '../document/model/editor-document.js';
import { AnimatorController } from './animator-controller.js';
import { checkAnimator } from './document-feed.js';
import type { SessionRole } from './session-member.js';

/** The base of the elements that share an animator file, its `Animator` and its selected state. */
export class AnimatorElement extends EditorElement {
  /** The URL of a sprite sheet's JSON, used in place of the file's `sheet`. With no data, each clip becomes a state. */
  @property({ attribute: 'sheet-src' }) sheetSrc = '';

  protected readonly member: AnimatorController;

  constructor(role: SessionRole) {
    super();
    const showsArt = role === 'timeline' || role === 'preview';
    this.member = new AnimatorController(this, {
      role,
      data: () => this.data,
      interrupt: () => this.interrupt(),
      setState: (name, on) => this.setState(name, on),
      openFiles: showsArt ? (files, openedBy) => this.openFiles(files, openedBy) : undefined,
    });
  }

  /** The animator on show: the one set here, else a provider's, else the element's own. */
  get animator(): Animator {
    return this.member.animator;
  }

  @property({ attribute: false })
  set animator(animator: Animator | undefined) {
    this.member.animator = animator;
  }

  /** The name of the selected state. A name that is set before the data has arrived is selected once it has. */
  get state(): string | null {
    return this.member.state;
  }

  @property()
  set state(name: string | null | undefined) {
    this.member.state = name;
  }

  override get ready(): Promise<void> {
    return this.member.ready(() => super.ready);
  }

  protected override get membership(): Membership {
    return { ...super.membership, openArt: this.member.openFiles };
  }

  protected override get defaultFileName(): string {
    return 'animator.json';
  }

  protected override checkFile(data: Json | undefined): void {
    checkAnimator(data);
  }

  protected override documentChanged(change: DocumentChange): void {
    super.documentChanged(change);
    this.member.documentChanged(change);
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.member.inheritPath();
    super.willUpdate(changed);
  }
}
