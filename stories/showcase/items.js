// What a bag or a hotbar can hold.
const icon = (name) => new URL(`../assets/${name}.png`, import.meta.url).href;

export const items = {
  potion: { name: 'Potion', description: 'Gives back one heart.', icon: icon('potion'), stack: 5 },
  spanner: { name: 'Spanner', description: 'Mends pipes and ends arguments.', icon: icon('spanner'), tags: ['hand'] },
  sneaker: { name: 'Sneakers', description: 'Wear them to walk faster.', icon: icon('sneaker'), tags: ['feet'] },
};
