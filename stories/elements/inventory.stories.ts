import { example, playground } from '../element-page/examples.js';

export default {
  id: 'elements-gz-inventory',
  title: 'Game UI/Elements/gz-inventory',
  component: 'gz-inventory',
  tags: ['autodocs', '!dev'],
  parameters: { seeAlso: { 'The menus of a game': 'showcase--menus' } },
};

const ITEMS = `const items = {
  potion: { name: 'Potion', description: 'Heals 20 points.', icon: 'assets/potion.png', stack: 10 },
  spanner: { name: 'Spanner', description: 'Mends pipes and ends arguments.', icon: 'assets/spanner.png', tags: ['hand'] },
  sneaker: { name: 'Sneakers', description: 'Run a fifth faster.', icon: 'assets/sneaker.png', tags: ['feet'] },
  crate: { name: 'Crate', description: 'Something rattles in it.', icon: 'assets/crate.png', stack: 99 },
};`;

const script = (id: string, size: number, more = ''): string => `<script type="module">
  import { Inventory } from './cdn/gizmokit.js';

  ${ITEMS}
  const inventory = new Inventory({ size: ${size}, items });
  for (const [item, count] of Object.entries({ spanner: 1, potion: 14, sneaker: 1, crate: 42 })) inventory.add(item, count);
  const element = document.getElementById('${id}');
  element.inventory = inventory;
  element.addEventListener('gz-use', ({ item }) => item === 'potion' && inventory.remove(item));
  ${more}
</script>`;

/** Drag an item, or use the arrows and Enter. Shift splits a stack, and a double click drinks a potion. */
export const Playground = playground(
  'gz-inventory',
  `<gz-inventory id="bag" heading="Bag"></gz-inventory>${script('bag', 15)}`,
);

/** A slot with a tag takes only the items that have it. */
export const Equipment = example(
  `<gz-inventory id="pack" heading="Bag"></gz-inventory>
  <gz-inventory id="gear" heading="Equipment" columns="3"></gz-inventory>
  ${script('pack', 10, "document.getElementById('gear').inventory = new Inventory({ size: 3, items, accepts: ['hand', 'hand', 'feet'] });")}`,
);

/** The digits and a pad's shoulders select a slot. */
export const Hotbar = example(`<gz-inventory id="belt" hotbar></gz-inventory>${script('belt', 8)}`);
