import type { TemplateResult } from 'lit';
import type { AnimatorData } from '../../../formats/animator.js';
import { emptyState, type ButtonOptions } from '../../../core/controls/widgets.js';
import type { AnimatorController } from '../animator-controller.js';
import { fileFor } from '../document-feed.js';
import type { FileOpener } from '../files/file-opener.js';
import { imageAt } from '../files/grid-picture.js';
import { filmIcon } from '../icons.js';
import { AnimatorEdits } from '../model/animator-edits.js';
import { newAnimator, newState, sheetReference } from '../model/new-states.js';
import { focusLater, type TimelineContext } from '../timeline-context.js';

/** What a timeline with no states offers. `start` fills a document that has no data. */
export function firstSteps(
  { path, texts, edit }: TimelineContext,
  { host, data, session }: AnimatorController,
  files: FileOpener,
  start: (value: AnimatorData) => void,
): TemplateResult {
  const { art, bare } = session.sheets;
  const home = host.documentSession.state.url;
  const begin = (file: () => AnimatorData, change: (edits: AnimatorEdits) => void) => (): void => {
    if (data === undefined) start(file());
    else edit(texts.addState, () => change(new AnimatorEdits(host.store, path, null)));
    focusLater(host, '.state');
  };
  const startTimed = begin(
    () => newAnimator([newState([], null)]),
    (edits) => edits.addState(),
  );
  const actions: ButtonOptions[] = [files.button, { label: texts.startTimed, part: 'start', press: startTimed }];
  if (art) {
    const reference = session.animator.data.sheet ?? (art.url ? sheetReference(art.url, home) : art.name);
    const useClips = begin(
      () => fileFor(host, art),
      (edits) => edits.useSheet(reference, art.sheet),
    );
    actions.unshift({ label: texts.useClips, part: 'use-clips', press: useClips });
  }
  if (bare?.picture && bare.url) {
    const image = imageAt(sheetReference(bare.url, home ?? (path ? document.baseURI : undefined)));
    actions.unshift({ label: texts.cutPicture, part: 'cut-picture', press: () => files.cut(bare, image) });
  }
  return emptyState({ icon: filmIcon, heading: texts.emptyHeading, hint: texts.emptyHint, actions });
}
