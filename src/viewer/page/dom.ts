export type Child = Node | string | false | undefined;

/** Makes an element. A string becomes a text node: nothing on the page is ever parsed as HTML. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Child | Child[])[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  for (const child of children.flat()) if (child) made.append(child);
  return made;
}

export function button(
  className: string,
  onClick: () => void,
  ...children: (Child | Child[])[]
): HTMLButtonElement {
  const made = element('button', { type: 'button', class: className }, ...children);
  made.addEventListener('click', onClick);
  return made;
}

export function embeddedJson(id: string): string {
  return document.getElementById(id)?.textContent ?? '';
}
