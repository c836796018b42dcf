export interface KeyActions {
  searchBox: HTMLInputElement;
  clear: () => void;
  enterResults: () => void;
  step: (direction: 1 | -1) => void;
}

export function listenToKeys({ searchBox, clear, enterResults, step }: KeyActions): void {
  addEventListener('keydown', (event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const isTyping = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
    if (key === 'Escape') clear();
    else if (target === searchBox && (key === 'ArrowDown' || key === 'Enter')) enterResults();
    else if (isTyping) return;
    else if (key === '/') searchBox.select();
    else if (key === 'j' || key === 'k') step(key === 'j' ? 1 : -1);
    else return;
    event.preventDefault();
  });
}
