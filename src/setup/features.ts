import { planBackstop } from '../guards/backstop.js';
import { checkGuards } from '../guards/check-guards.js';
import { removeDenyLists, writeDenyLists } from '../guards/write-deny-lists.js';
import type { Feature } from '../hosts/installation/feature.js';
import { checkRuleLayers } from '../instructions/check-rule-layers.js';

/** The areas that bring their own steps and checks. Removing a line here removes all of them. */
export const features: Feature[] = [
  { section: 'Rules', check: checkRuleLayers },
  {
    section: 'Guards',
    check: checkGuards,
    prepare: planBackstop,
    install: writeDenyLists,
    uninstall: removeDenyLists,
  },
];
