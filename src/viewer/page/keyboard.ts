import type { Controls } from './controls.js';
import { noCriteria } from './criteria.js';
import type { Timeline } from './timeline.js';

export function listenToKeys(controls: Controls, timeline: Timeline): void {
  addEventListener('keydown', (event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const isTyping = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
    if (key === 'Escape') controls.choose(noCriteria);
    else if (target === controls.query && (key === 'ArrowDown' || key === 'Enter'))
      timeline.step(1);
    else if (isTyping) return;
    else if (key === '/') controls.query.select();
    else if (key === 'j' || key === 'k') timeline.step(key === 'j' ? 1 : -1);
    else return;
    event.preventDefault();
  });
}
