import { translationOf } from '../../core/language.js';
import { NoticeBoxes } from '../document/files/notice-boxes.js';
import type { Notice } from '../document/files/notices.js';
import type { DocumentSummary } from './documents.js';

/** Draws the questions of all documents under the toolbar, where no tab can hide them. */
export class WorkspaceNotices {
  readonly #boxes: NoticeBoxes;

  /** @param answering Called before a notice is removed, which would lose the focus. */
  constructor(answering: () => void) {
    this.#boxes = new NoticeBoxes((_, choice) => {
      answering();
      choice.choose();
    });
  }

  render(summaries: readonly DocumentSummary[], language: string): HTMLElement[] {
    const notices = summaries.flatMap(({ session: { notices, saves } }, index) =>
      notices.entries.map(([topic, { question, choices }]): [string, Notice] => {
        const failure = topic === 'save' && saves.failure;
        const notice: Notice = {
          question: (texts) =>
            (failure ? `${translationOf(language).message(failure)}\n` : '') + question(texts, language),
          choices: choices.map((choice) => ({
            ...choice,
            choose: () => {
              if (!choice.keepsNotice) notices.withdraw(topic);
              choice.choose();
            },
          })),
        };
        return [`${index} ${topic}`, notice];
      }),
    );
    return this.#boxes.render(notices, () => language);
  }
}
