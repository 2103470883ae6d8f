import 'axe-core/axe.js';

/** What axe finds in an element, or in a list of them. */
export async function violationsIn(element) {
  const { violations } = await axe.run(element);
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}
