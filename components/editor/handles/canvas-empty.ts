import type { TemplateResult } from 'lit';
import { strings as documentStrings } from '../document/strings.js';
import { emptyState } from '../../core/controls/widgets.js';
import { strings } from './strings.js';

export const pointIcon = 'M5 9.5a1.5 1.5 0 1 0 .01 0M5 9.5V2.5M3.2 4.2 5 2.4l1.8 1.8M6.5 11h7m-1.7-1.8 1.8 1.8-1.8 1.8';

interface CanvasEmptyOptions {
  readonly language: string;
  readonly loading: boolean;
  readonly hasData: boolean;
  readonly hasSchema: boolean;
  /** The marked lists that have no item yet. */
  readonly lists: readonly { readonly name: string; add(): void }[];
  /** Why no mark gave a handle, if one does not fit its value. */
  readonly misfit: string | undefined;
  start(): void;
  open(): void;
}

/** What a canvas with no handle shows: why there is none, and the first step. */
export function canvasEmpty(options: CanvasEmptyOptions): TemplateResult {
  const { language, loading, hasData, hasSchema, lists, misfit, start, open } = options;
  const icon = pointIcon;
  const text = strings(language);
  const shared = documentStrings(language);
  if (loading) return emptyState({ icon, heading: shared.loading });
  if (hasData && lists.length > 0) {
    const actions = lists.map(({ name, add }) => ({ label: text.addTo(name), press: add }));
    return emptyState({ icon, heading: text.emptyHeading, hint: misfit ?? text.emptyListHint, actions });
  }
  if (hasData)
    return emptyState({
      icon,
      heading: text.unmarkedHeading,
      hint: misfit ?? (hasSchema ? text.unmarkedHint : text.noVectorsHint),
    });
  const actions = [
    { label: hasSchema ? text.startBlank : text.addPoint, press: start },
    { label: shared.openFile, press: open },
  ];
  return emptyState({ icon, heading: text.emptyHeading, hint: text.emptyHint, actions });
}
