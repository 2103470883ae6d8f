// The pieces of a dock that we draw ourselves, so that they have parts and wear the kit's tokens.
import type { DockviewGroupPanel, IHeaderActionsRenderer, ITabRenderer } from 'dockview';
import { html, nothing, render } from 'lit';
import { closeIcon } from '../../../core/controls/icons.js';
import { button } from '../../../core/controls/widgets.js';
import { dockIcon, floatIcon } from '../icons.js';
import { strings } from '../strings.js';

export function createTab(): ITabRenderer {
  const element = Object.assign(document.createElement('span'), { className: 'tab', part: 'tab', dir: 'auto' });
  let watching: { dispose(): void } | undefined;
  return {
    element,
    init: ({ title, api }) => {
      element.textContent = title;
      const mark = (): void => void element.part.toggle('tab-selected', api.isVisible);
      watching = api.onDidVisibilityChange(mark);
      mark();
    },
    dispose: () => watching?.dispose(),
  };
}

export interface DockActions {
  readonly language: string;
  readonly canFloat: boolean;
  float(group: DockviewGroupPanel): void;
  dock(group: DockviewGroupPanel): void;
  close(group: DockviewGroupPanel): void;
}

/** The buttons at the end of a dock's tabs. They are not inside the tabs, where a screen reader would not find them. */
export function createDockButtons(group: DockviewGroupPanel, actions: DockActions): IHeaderActionsRenderer {
  const element = Object.assign(document.createElement('div'), { className: 'dock-buttons' });
  const texts = strings(actions.language);
  const draw = (): void => {
    const move =
      group.api.location.type === 'floating'
        ? { label: texts.dockPanel, icon: dockIcon, press: () => actions.dock(group) }
        : { label: texts.floatPanel, icon: floatIcon, press: () => actions.float(group) };
    // The second click of a double click would close the next tab too.
    const close = ({ detail }: MouseEvent): void => void (detail < 2 && actions.close(group));
    render(
      html`${actions.canFloat ? button({ ...move, iconOnly: true, part: 'float-panel' }) : nothing}
      ${button({ label: texts.closePanel, icon: closeIcon, iconOnly: true, part: 'close-panel', press: close })}`,
      element,
    );
  };
  const watching = group.api.onDidLocationChange(draw);
  return { element, init: draw, dispose: () => watching.dispose() };
}
