import type { ReactiveController } from 'lit';
import type { Issue } from '../../core/model/json.js';
import { from, say, wordingOf } from '../../core/model/message.js';
import { isWithin } from '../../core/model/pointer.js';
import type { EditorFormat } from '../document/document-element.js';
import type { DocumentChange } from '../document/model/editor-document.js';
import type { AnimatorController } from './animator-controller.js';
import { editedAnimatorSchema } from './model/clips/follow-up.js';
import { AnimatorCheck, placesOf, type IssuePlaces } from './model/issues.js';

/**
 * Checks a timeline's file. The issues that a file arrives with show as an error until they are fixed. Issues that come
 * from later edits are only flagged on their states and events.
 */
export class IssueController implements ReactiveController {
  readonly #member: AnimatorController;
  readonly #schema = editedAnimatorSchema(() => this.#member.session.sheet);
  #check?: AnimatorCheck;
  #flagged?: { issues: readonly Issue[]; path: string; places: IssuePlaces };
  /** Set while issues show as an error. It holds the message that was last shown. */
  #report: { message?: string } | undefined = {};

  constructor(member: AnimatorController) {
    this.#member = member;
    member.host.addController(this);
  }

  get format(): EditorFormat {
    const { sheet, sheets } = this.#member.session;
    if (this.#check?.sheet !== sheet) {
      this.#check = new AnimatorCheck(sheet, sheets.art?.name);
      // A sheet that was exported again may have lost clips or frames that the events use.
      this.#report ??= {};
    }
    return { format: this.#schema, check: this.#check.issuesOf };
  }

  get flagged(): IssuePlaces {
    const { path, store } = this.#member.host;
    const { issues } = store;
    if (this.#flagged?.issues !== issues || this.#flagged.path !== path) {
      this.#flagged = { issues, path, places: placesOf(issues, path) };
    }
    return this.#flagged.places;
  }

  documentChanged({ cause }: DocumentChange): void {
    if (cause === 'reset') this.#report = {};
  }

  hostUpdate(): void {
    const report = this.#report;
    const { host, data, animator, waiting } = this.#member;
    if (!report || waiting) return;
    const isShown = (data as unknown) === animator.data;
    const [first, ...others] = isShown ? host.store.issues.filter((issue) => isWithin(issue.path, host.path)) : [];
    if (!first) {
      if (data !== undefined) this.#report = undefined;
      return host.clearError('issues');
    }
    const message = from(first.path || '/', wordingOf(first));
    const count = others.length.toLocaleString('en');
    const summary = others.length > 0 ? say('{+message} (and {count} more)', { message, count }) : message;
    if (String(summary) === report.message) return;
    report.message = String(summary);
    host.showError(summary, host.documentSession.state.name, 'issues');
  }
}
