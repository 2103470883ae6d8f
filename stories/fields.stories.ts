import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import '../components/elements/number-field.js';
import '../components/elements/type-select.js';
import '../components/elements/vector-field.js';

export default { title: 'Editors/Fields' } satisfies Meta;

function showEntries({ currentTarget }: Event): void {
  const form = currentTarget as HTMLFormElement;
  form.querySelector('output')!.value = [...new FormData(form)].map(([name, value]) => `${name}=${value}`).join('\n');
}

/** All three in a form. Drag a label, press the arrow keys, or type `16*3+2`. */
export const Overview: StoryObj = {
  render: () => html`
    <form
      style="display: grid; gap: 8px; justify-items: start"
      @input=${showEntries}
      @submit=${(event: Event) => event.preventDefault()}
    >
      <gz-number-field name="speed" label="Speed" value="120" min="0" unit="px/s"></gz-number-field>
      <gz-vector-field name="spawn" label="Spawn" value="32 0 -8"></gz-vector-field>
      <gz-type-select name="weapon" label="Weapon" value="sling">
        <optgroup label="Melee">
          <option value="club" title="Hits whoever stands next to it." data-replaces="bat">Club</option>
          <option value="spear" title="Keeps the hero at a distance.">Spear</option>
        </optgroup>
        <optgroup label="Ranged"><option value="sling" title="Throws stones from afar.">Sling</option></optgroup>
      </gz-type-select>
      <gz-number-field label="Disabled" value="3" disabled></gz-number-field>
      <output style="color: #8b90a0; font: 12px/1.5 monospace; white-space: pre"></output>
    </form>
  `,
};
