import { cue, type CueTable } from '../cues.js';
import { CLAUSE_START, either, phrase } from '../terms.js';
import { AND_NO_MORE, archive, KEEP, optOut, PUT_INTO } from './archive.js';
import { ABOUT_THE_TOOL, affirmed, LOOK, QUESTION, THIS_WORK } from './common.js';
import { conclude } from './conclude.js';
import { CLUTTER, maintain, TIDY } from './maintain.js';
import { requests } from './requests.js';
import { RESUME, retrieve } from './retrieve.js';

export const chineseCues: CueTable = {
  ...requests,
  optOut,
  maintain,
  'explicit-archive': archive,
  retrieve,
  'auto-archive': conclude,
  afterCommand: {
    none: [cue(either(ABOUT_THE_TOOL, '^ 是什么/是干/没反应/用不了/不生效/报错了, 什么区别'))],
    'explicit-archive': [
      cue(phrase(CLAUSE_START, 2, either(KEEP, PUT_INTO))).unless(
        TIDY,
        QUESTION,
        phrase(LOOK, 3, KEEP),
      ),
    ],
    maintain: [
      cue(TIDY, CLUTTER),
      cue(TIDY).unless(THIS_WORK, QUESTION),
      cue(CLUTTER, '删/去掉/标/检查'),
    ],
    retrieve: [cue(either(QUESTION, phrase(CLAUSE_START, 3, either(LOOK, RESUME))))],
  },
  runsCommand: [
    cue(phrase(affirmed('用/跑/执行/运行/调/来/走'), 2, 'thecommand')).unless(
      ABOUT_THE_TOOL,
      QUESTION,
    ),
    cue(phrase('^ thecommand', AND_NO_MORE)).unless(ABOUT_THE_TOOL, QUESTION),
  ],
};
