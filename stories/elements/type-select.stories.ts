import { example, playground } from '../element-page/examples.js';

export default {
  id: 'elements-gz-type-select',
  title: 'Editors/Elements/gz-type-select',
  component: 'gz-type-select',
  tags: ['autodocs', '!dev'],
  parameters: { seeAlso: { 'The fields in a form': 'editors-fields--overview' } },
};

export const Playground = playground(
  'gz-type-select',
  /* HTML */ `<gz-type-select label="Temper" value="wary"
    ><option value="calm">Calm</option>
    <option value="wary">Wary</option>
    <option value="angry">Angry</option></gz-type-select
  >`,
);

/** Groups or descriptions bring a search box. */
export const GroupsAndDescriptions = example(
  /* HTML */ `<gz-type-select label="Weapon" placeholder="Choose one"
    ><optgroup label="Melee">
      <option value="club" title="Hits whoever stands next to it.">Club</option>
      <option value="spear" title="Keeps the hero at a distance.">Spear</option>
    </optgroup>
    <optgroup label="Ranged">
      <option value="sling" title="Throws stones from afar.">Sling</option>
    </optgroup></gz-type-select
  >`,
);
