import type { PageData } from '../page-data.js';
import { keepForBack, readAddress, writeAddress, type Place } from './address.js';
import { Controls } from './controls.js';
import { isNarrowed, noCriteria, type Criteria } from './criteria.js';
import { button, element, embeddedJson } from './dom.js';
import { listenToKeys } from './keyboard.js';
import { labels } from './labels.js';
import { Links } from './links.js';
import { masthead } from './masthead.js';
import { Results } from './results.js';

/** Browsers limit how often the address may change. */
const scrollPauseMs = 150;

const data = JSON.parse(embeddedJson('data')) as PageData;
const links = new Links(data.records);
const results = new Results(data, { file: data.file, links, choose });
const { timeline } = results;
const notice = element('p', { class: 'warning', role: 'alert', hidden: '' });
const controls = new Controls(data.records, () => {
  notice.hidden = true;
  results.show(controls.criteria);
  writeAddress({ criteria: controls.criteria });
});

document.documentElement.lang = labels.language;
document.title = `${data.project} · ${labels.title}`;
document.body.append(
  button(
    'skip',
    () => {
      results.main.focus();
    },
    labels.skip,
  ),
  masthead(data, choose),
  controls.node,
  notice,
  results.node,
  element('p', { class: 'keys' }, labels.keys),
);
listenToKeys({
  searchBox: controls.query,
  clear() {
    if (isNarrowed(controls.criteria)) choose(noCriteria);
  },
  enterResults() {
    results.whenShown(() => {
      timeline.step(1);
    });
  },
  step(direction) {
    timeline.step(direction);
  },
});
addEventListener('click', followLink);
addEventListener('popstate', showAddress);
let scrolling: number | undefined;
addEventListener('scroll', () => {
  clearTimeout(scrolling);
  scrolling = window.setTimeout(() => {
    if (notice.hidden) results.whenShown(notePlace);
  }, scrollPauseMs);
});
history.scrollRestoration = 'manual';
showAddress();

/** A change by a click or a key, which Back undoes. Typing only changes the view in place. */
function choose(changes: Partial<Criteria>): void {
  notePlace();
  keepForBack();
  controls.choose(changes);
}

function followLink(event: MouseEvent): void {
  const link =
    event.target instanceof Element
      ? event.target.closest<HTMLAnchorElement>('a[href^="#"]')
      : null;
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  notePlace();
  keepForBack();
  goTo({ at: link.hash.slice(1) });
}

function showAddress(): void {
  const { criteria, place } = readAddress();
  controls.choose(criteria);
  if (place)
    results.whenShown(() => {
      goTo(place);
    });
  else scrollTo(0, 0);
}

/** A record that the search or a filter hides is shown without them. */
function goTo(place: Place): void {
  notice.hidden = Boolean(links.find(place.at));
  if (!notice.hidden) {
    notice.textContent = labels.unknownId(place.at);
    writeAddress({ criteria: controls.criteria }, place.at);
    scrollTo(0, 0);
    return;
  }
  if (!timeline.moveTo(place)) {
    controls.choose(noCriteria);
    timeline.moveTo(place);
  }
  notePlace();
}

function notePlace(): void {
  const { place } = timeline;
  const isAtStart = scrollY === 0 && place?.at !== place?.focus;
  writeAddress({ criteria: controls.criteria, place }, isAtStart ? '' : place?.at);
}
