import { cue, type CueTable } from '../cues.js';
import { apartFrom, CLAUSE_END, CLAUSE_START, either, phrase, twice, words } from '../terms.js';
import {
  ABOUT_THE_TOOL,
  affirmed,
  ARCHIVE,
  BUILDING,
  CLUTTER,
  CONCLUSION,
  DELIBERATED,
  EARLIER,
  ELSEWHERE,
  HISTORY,
  HOW_IT_WENT,
  KEEP,
  LATER,
  LOOK,
  MORE_WORK,
  NEGATION,
  NOTE_DOWN,
  PUT_INTO,
  QUESTION,
  RESUME,
  SETTLED,
  SIGN_OFF,
  SOFTWARE,
  SOLVED,
  SUCCESS,
  THANKS,
  THIS_WORK,
  TIDY,
  UNFINISHED,
} from './vocabulary.js';

const AND_NO_MORE = either(CLAUSE_END, '一?下, 吧, 了, 呗, 啊, 哈, 再, 先, 然后');
const ASKS_TO_KEEP = affirmed(KEEP);
const ALREADY_KEPT = words(
  '(记录?|存档?|归档|保存)(下来)?(过|的|了(吗|没|什么|哪)), 有没有.{0,4}(记|存|归档), (记录|存档|归档)[里中]',
);
const WRITES_TO_HISTORY = either(
  phrase(PUT_INTO, 3, HISTORY),
  phrase('往, 给, 在', HISTORY, 3, '加, 补, 记一, 写一, 添'),
);
const JUST_NOW = words('刚才, 刚刚, 上一条, git, commit, stash');
const NOT_A_REQUEST = [BUILDING, ABOUT_THE_TOOL];
const NOT_OVER = [QUESTION, UNFINISHED, MORE_WORK];

export const chineseCues: CueTable = {
  optOut: [
    cue([apartFrom(SOFTWARE, phrase(NEGATION, 3, either(KEEP, '记, 存, 记录这.{1,3}'), AND_NO_MORE))]),
    cue([phrase(NEGATION, 6, either(PUT_INTO, '更新, 写, 动, 记, 进'), 2, HISTORY)]),
  ],
  maintain: [
    cue(
      [HISTORY, affirmed(TIDY)],
      [...NOT_A_REQUEST, WRITES_TO_HISTORY, phrase(LOOK, 4, HISTORY, 12, HOW_IT_WENT), DELIBERATED],
    ),
    cue([HISTORY, CLUTTER], [...NOT_A_REQUEST, WRITES_TO_HISTORY, phrase(NEGATION, 3, TIDY), HOW_IT_WENT, DELIBERATED]),
    cue(['全量(维护|整理), 重新(提炼|蒸馏).{0,4}(认知|知识)'], [SOFTWARE, NEGATION, ABOUT_THE_TOOL]),
  ],
  'explicit-archive': [
    cue([affirmed(WRITES_TO_HISTORY)], [...NOT_A_REQUEST, ALREADY_KEPT]),
    cue(
      [either(phrase(affirmed('更新, 补充?, 同步, 追加, 写'), 3, HISTORY), phrase(HISTORY, 2, '更新, 补一?[下条]'))],
      [...NOT_A_REQUEST, ALREADY_KEPT],
    ),
    cue(
      [ASKS_TO_KEEP, either(apartFrom(SOFTWARE, phrase(KEEP, 6, THIS_WORK)), phrase(THIS_WORK, 14, KEEP, AND_NO_MORE))],
      [...NOT_A_REQUEST, ELSEWHERE, ALREADY_KEPT, HISTORY, phrase(LOOK, 8, '记录')],
    ),
    cue(
      [apartFrom(SOFTWARE, affirmed(either(NOTE_DOWN, phrase(ARCHIVE, AND_NO_MORE))))],
      [
        ...NOT_A_REQUEST,
        ELSEWHERE,
        ALREADY_KEPT,
        '记住(密码|我(?!们|说|的)|登录|账号), 游戏',
        phrase(LOOK, 4, ARCHIVE),
      ],
    ),
    cue([ASKS_TO_KEEP, LATER], [...NOT_A_REQUEST, ELSEWHERE, ALREADY_KEPT, EARLIER, phrase(SOFTWARE, 4, KEEP)]),
    cue([phrase(CLAUSE_START, '(请|帮我|先)?(记录|做个记录|写条记录)', CLAUSE_END)]),
    cue(
      ['(那|这|上一?|最新一?|最后一)条(记录|存档|归档), 刚.{0,4}的(记录|存档|归档)', '漏, 补, 少了, 更正, 写错, 加上'],
      [SOFTWARE],
    ),
  ],
  retrieve: [
    cue([HISTORY, either(LOOK, QUESTION)], [...NOT_A_REQUEST, phrase(NEGATION, 3, HISTORY), '怎么(清|删|存|做)(?!的)']),
    cue([EARLIER, either(DELIBERATED, HOW_IT_WENT, RESUME, '回顾, 回忆, 记得')], [BUILDING, JUST_NOW]),
    cue([EARLIER, CONCLUSION, either(LOOK, QUESTION, '按, 照, 沿用, 给我')], [BUILDING, JUST_NOW]),
    cue([EARLIER, '我们', QUESTION], [BUILDING, JUST_NOW]),
    cue(
      ['来着, 还记得, 记不记得, 有印象, 眼熟, 似曾相识, [做干搞进行]到哪, 恢复.{0,4}上下文, 遗留事项'],
      [BUILDING, JUST_NOW],
    ),
    cue(
      [phrase('我们, 我记得, 是不是, 有没有, 好像, 是否', 10, DELIBERATED), either(QUESTION, LOOK)],
      [BUILDING, JUST_NOW],
    ),
    cue([phrase('我们', 6, '为(什么|何)', 4, '选, 没用, 不用, 放弃, 换, 定, 改用')], [JUST_NOW]),
    cue([phrase('回顾, 回忆, 复盘, 查, 找, 翻', 12, '结论, 决策, 教训, 踩过, 来龙去脉')], [BUILDING, JUST_NOW]),
  ],
  'auto-archive': [
    cue(
      [affirmed(SIGN_OFF)],
      [QUESTION, MORE_WORK, BUILDING, '还没, 没(做|搞)?完, 未完成, 下班(前|之前|时间), (结束|完成)(后|时|之[前后])'],
    ),
    cue([SETTLED], NOT_OVER),
    cue([SOLVED], NOT_OVER),
    cue([THANKS, SUCCESS], NOT_OVER),
    cue([twice(SUCCESS)], NOT_OVER),
  ],
  afterCommand: {
    none: [cue([ABOUT_THE_TOOL]), cue(['^(是什么|是干|没反应|用不了|不生效|报错了|和.{0,30}区别)'])],
    'explicit-archive': [
      cue([phrase(CLAUSE_START, 2, either(KEEP, PUT_INTO))], [TIDY, QUESTION, phrase(LOOK, 3, KEEP)]),
    ],
    maintain: [cue([TIDY], [THIS_WORK, HOW_IT_WENT]), cue([phrase(CLAUSE_START, 4, TIDY), CLUTTER])],
    retrieve: [cue([either(QUESTION, phrase(CLAUSE_START, 3, either(LOOK, RESUME)))])],
  },
  runsCommand: [
    cue(
      [
        either(
          phrase(affirmed('用, 跑, 执行, 运行, 调, 来, 走'), 2, 'thecommand'),
          phrase(CLAUSE_START, 'thecommand', AND_NO_MORE),
        ),
      ],
      [ABOUT_THE_TOOL, QUESTION],
    ),
  ],
};
