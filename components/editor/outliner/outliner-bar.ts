import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { deleteClick } from '../../core/controls/delete-click.js';
import { addIcon, deleteIcon, duplicateIcon, icon } from '../../core/controls/icons.js';
import { button } from '../../core/controls/widgets.js';
import type { JsonArray } from '../../core/model/json.js';
import { schemaText, variantLabel } from '../document/schema/labels.js';
import { renameIcon } from '../fields/icons.js';
import { searchBox } from '../fields/search-box.js';
import type { GzTypeSelect } from '../fields/type-select.js';
import { namesOf } from './model/thing-names.js';
import type { OutlinerHost } from './outliner-host.js';
import type { ThingCommands } from './thing-commands.js';

/** The search box, and the buttons that add, rename, duplicate and delete. */
export function renderBar(host: OutlinerHost, commands: ThingCommands): TemplateResult {
  const [outline, texts] = [host.outline(), host.texts()];
  const { allowed } = commands;
  const search = (query: string, box: Element): void => {
    outline.query = query;
    box.closest('.base')?.querySelector('.tree')?.scrollTo(0, 0);
    host.requestUpdate();
  };
  const tool = (
    part: 'rename' | 'duplicate' | 'delete',
    path: string,
    isAllowed: boolean,
    press: (click: MouseEvent) => void,
  ): unknown => button({ label: texts[part], icon: path, iconOnly: true, part, disabled: !isAllowed, press });
  return html`<div part="toolbar" class="toolbar">
    ${searchBox({ label: texts.search, query: outline.query, search })} ${renderAdd(host, commands)}
    ${tool('rename', renameIcon, commands.canRename, () => commands.startRenaming())}
    ${tool('duplicate', duplicateIcon, allowed.duplicate, () => commands.duplicate())}
    ${tool(
      'delete',
      deleteIcon,
      allowed.delete,
      deleteClick(() => commands.delete()),
    )}
  </div>`;
}

/** If the list's items have types, the button opens their dropdown, which lies unseen over it. */
function renderAdd(host: OutlinerHost, commands: ThingCommands): TemplateResult {
  const { translation } = host.outline();
  const target = commands.addTarget;
  const label = target?.parent ? host.texts().addTo(namesOf(target, translation).name) : host.texts().add;
  const variants = target?.list!.node.child((target.list!.value as JsonArray).length).polymorphic?.variants;
  if (!variants)
    return button({
      label,
      icon: addIcon,
      iconOnly: true,
      part: 'add',
      disabled: !target,
      press: () => commands.add(),
    });
  const options = variants.map((variant, index) => ({
    value: String(index),
    label: variantLabel(variant, variants, translation),
    description: schemaText(variant.node, 'description', translation),
    group: variant.node.text('x-group'),
  }));
  const add = (event: Event): void => {
    commands.add(variants[Number((event.target as GzTypeSelect).value)]);
    host.requestUpdate();
  };
  return html`<span part="button add" class="button square adder">
    ${icon(addIcon)}
    <gz-type-select
      exportparts="popup, option, option-active, option-description, option-group, option-search"
      hide-label
      title=${label}
      .label=${label}
      .options=${options}
      .value=${live('')}
      @change=${add}
    ></gz-type-select>
  </span>`;
}
