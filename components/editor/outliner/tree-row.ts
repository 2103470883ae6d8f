import { html, nothing, type TemplateResult } from 'lit';
import { chevronIcon, icon } from '../../core/controls/icons.js';
import { isComposing } from '../../core/keys.js';
import { textEntry } from '../fields/text-entry.js';
import { thingLinkOf, type ThingFlag } from '../handles/model/thing-link.js';
import { namesOf } from './model/thing-names.js';
import type { TreeNode } from './model/tree-node.js';
import type { OutlinerHost } from './outliner-host.js';
import type { ThingCommands } from './thing-commands.js';

const eye = 'M1.8 8C3.3 5.3 5.4 4 8 4s4.7 1.3 6.2 4c-1.5 2.7-3.6 4-6.2 4S3.3 10.7 1.8 8z';
const lock = 'M4 7.5h8V13H4zM5.5 7.5V5.5a2.5 2.5 0 0 1';
const flagIcons: Record<ThingFlag, readonly [off: string, on: string]> = {
  hidden: [`${eye}M8 6.5a1.5 1.5 0 1 0 .01 0`, `${eye}M3 13 13 3`],
  locked: [`${lock} 4.7-1.2`, `${lock} 5 0v2`],
};
const listIcon = 'M2.5 4h4L8 5.5h5.5v7h-11z';
const thingIcon = 'M8 4.5 11.5 8 8 11.5 4.5 8z';

export function renderRow(node: TreeNode, index: number, host: OutlinerHost, commands: ThingCommands): TemplateResult {
  const outline = host.outline();
  const texts = host.texts();
  const link = thingLinkOf(outline.store);
  const { name, summary } = namesOf(node, outline.translation);
  const count = node.children.length;
  const note = node.list ? String(count) : summary;
  const isOpen = count > 0 && outline.isOpen(node);
  const isSelected = outline.selected.has(node);
  const isActive = index === host.cursor().index;
  const [isHidden, isLocked] = [link.isHidden(node.path), link.isLocked(node.path)];
  const fold = (): void => {
    outline.setOpen(node, !isOpen);
    host.requestUpdate();
  };
  // Tab reaches the buttons of the cursor's row alone.
  const flagButton = (flag: ThingFlag, part: string, label: string, isCovered: boolean): TemplateResult =>
    html`<button
      type="button"
      part="button ${part}"
      class="button square flag ${isCovered ? 'covered' : ''}"
      tabindex=${isActive ? 0 : -1}
      aria-label=${label}
      title=${label}
      aria-pressed=${link.has(flag, node.path)}
      @click=${() => commands.toggle(flag, node)}
    >
      ${icon(flagIcons[flag][isCovered ? 1 : 0])}
    </button>`;
  return html`<div
    id="row-${index}"
    part="row ${isSelected ? 'selected' : ''}"
    class="row ${node.kind} ${isActive ? 'active' : ''} ${isHidden ? 'dimmed' : ''}"
    role="treeitem"
    aria-label=${note ? `${name}, ${note}` : name}
    aria-description=${[isHidden && texts.hidden, isLocked && texts.locked].filter(Boolean).join(', ') || nothing}
    aria-level=${node.level}
    aria-setsize=${node.parent!.children.length}
    aria-posinset=${node.position + 1}
    aria-selected=${isSelected}
    aria-expanded=${count > 0 ? isOpen : nothing}
    .style=${`--_index: ${index}; --_level: ${node.level}`}
    .node=${node}
  >
    <span part="fold" class="fold" @click=${fold}>${count > 0 ? icon(chevronIcon) : nothing}</span>
    <span part="grip" class="grip">${icon(node.list || node.kind === 'list' ? listIcon : thingIcon)}</span>
    ${
      commands.renamed === node
        ? renderNameBox(name, host, commands)
        : html`<span part="label" class="name clipped" dir="auto" title=${name}>${name}</span>
            <span part="summary" class="summary muted clipped" dir="auto">${note}</span>
            ${flagButton('locked', 'lock', texts.lock(name), isLocked)}${flagButton('hidden', 'hide', texts.hide(name), isHidden)}`
    }
  </div>`;
}

function renderNameBox(name: string, host: OutlinerHost, commands: ThingCommands): TemplateResult {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (isComposing(event) || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    event.stopPropagation();
    // By now the box has committed its text or dropped it. Leaving it ends the renaming.
    (event.target as Element).closest<HTMLElement>('.tree')?.focus({ preventScroll: true });
  };
  // A render that moves the box gives it the focus back, and a window that loses the focus leaves it in the box.
  const onBlur = ({ target }: Event): void =>
    queueMicrotask(() => {
      if (((target as Element).getRootNode() as ShadowRoot).activeElement !== target) commands.stopRenaming();
    });
  return html`<input
    part="box input"
    class="box"
    dir="auto"
    autocomplete="off"
    spellcheck="false"
    aria-label=${host.texts().nameOf(name)}
    placeholder=${name}
    ${textEntry({ text: commands.oldName, commit: (typed) => commands.rename(typed) })}
    @keydown=${onKeyDown}
    @blur=${onBlur}
  />`;
}
