/** What stands for each piece of work that would be lost with the page. */
const atRisk = new Set<unknown>();

function askFirst(event: Event): void {
  event.preventDefault();
}

/** While any work is at risk, the browser asks before the page is left. */
export function setAtRisk(work: unknown, isAtRisk: boolean): void {
  atRisk[isAtRisk ? 'add' : 'delete'](work);
  if (atRisk.size > 0) addEventListener('beforeunload', askFirst);
  else removeEventListener('beforeunload', askFirst);
}
