import type { TemplateResult } from 'lit';
import { strings as documentStrings } from '../document/strings.js';
import { emptyState } from '../foundation/widgets.js';
import { pointIcon as icon } from './canvas-tools.js';
import { strings } from './strings.js';

export interface CanvasEmptyOptions {
  readonly language: string;
  readonly loading: boolean;
  readonly hasData: boolean;
  readonly hasSchema: boolean;
  start(): void;
  open(): void;
}

/** What a canvas with no handle shows: why there is none, and the first step. */
export function canvasEmpty({
  language,
  loading,
  hasData,
  hasSchema,
  start,
  open,
}: CanvasEmptyOptions): TemplateResult {
  const text = strings(language);
  const shared = documentStrings(language);
  if (loading) return emptyState({ icon, heading: shared.loading });
  if (hasData)
    return emptyState({
      icon,
      heading: text.unmarkedHeading,
      hint: hasSchema ? text.unmarkedHint : text.noVectorsHint,
    });
  const actions = [
    { label: hasSchema ? text.startBlank : text.addPoint, press: start },
    { label: shared.openFile, press: open },
  ];
  return emptyState({ icon, heading: text.emptyHeading, hint: text.emptyHint, actions });
}
