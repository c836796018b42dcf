// eslint-disable-next-line no-control-regex
const controlCharacters = /\x1b\[[\d;]*[A-Za-z]|[\0-\b\v-\x1f\x7f-\x9f]/g;

/** Collapses white space, so that text cannot start a line of its own. */
export function oneLine(text: string): string {
  return withoutControls(text.replace(/[\s\x85]+/g, ' '))
    .replace(/ {2,}/g, ' ')
    .trim();
}

/** Drops what a terminal would act on instead of showing. Tabs and line feeds stay. */
export function withoutControls(text: string): string {
  return text.replace(controlCharacters, '');
}
