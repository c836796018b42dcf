import { flag, several } from './fields.js';

export const chainFields = {
  path: several('Also load what applies once a tool has touched this file'),
  noRules: flag('Load nothing, as CC_PROJECT_MEMORY=0 does'),
};

export const switchedOff = 'Rule loading is switched off.';
