import { cue } from '../cues.js';
import { apartFrom, CLAUSE_END, CLAUSE_START, either, phrase } from '../terms.js';
import { words } from '../words.js';
import {
  ABOUT_THE_TOOL,
  affirmed,
  BUILDING,
  HISTORY,
  NEGATION,
  QUESTION,
  SOFTWARE,
  THIS_WORK,
} from './common.js';

const ARCHIVE = words('存/归/入/留/建 (个/一下/下) 档, 备案/备忘, 留 (个) 底');
const NOTE_DOWN = words(`
  !标/登/日/笔/忘 记 (一) 下/笔, 记录 (一) 下/笔 $/来/吧/这/我们/刚/今/本/以后/哈/啊/呗, 记 (录) 一条,
  记 上/着/好/起来/牢/一记, 记住 $/这/我们/我说/我的/了/啊/哈/以后/一/刚/上面/今/本/它/吧, 沉淀 (一) 下, 写下来,
  留/做/写/补/加/记 个/条/一条/份/一份/一笔 (会话/对话/历史/工作/阶段) 记录/笔记/历史/交接 (记录/文档) $/给/吧/呗/啊/再,
  忘了/记得/要 记/存 $`);
export const KEEP = either(
  ARCHIVE,
  NOTE_DOWN,
  '记录/记住/保存/沉淀/固化/留存, 落 (个) 盘, !内/缓/库/暂 存 (一) 下/起来/好/份/着/上/了/个',
);
export const PUT_INTO = words(
  '记/记录/写/存/加/补/补充/放/更新/同步/沉淀/归档/收/录/提升/升级/整理/总结/塞/落/提炼/纳 到/进/入/至/在',
);
export const AND_NO_MORE = either(
  CLAUSE_END,
  '一下/下/在案/吧/了/呗/啊/哈/再/先/然后/备查/起来/来/好',
);
const ELSEWHERE = words(`
  到/进/入/在/成 _,
  到/进/入/在/成 … readme/注释/wiki/数据库/表/日志/缓存/redis/本地/变量/磁盘/剪贴板/localstorage/issue/changelog,
  到/进/入/在/成 … pdf/excel, 到/进/入/在/成 (一个/这个/新) 文档/文件, 到/进/入 *local/*map/*store/*db/*cache`);
const LATER = words(`
  以后/今后/往后/下次/下回/将来/日后/免得/省得/长期/永久/接手/交接, 后面 要/还/会/好, 别 再/忘/丢,
  明天 接着/继续/好, 下个/下一个/新/后续/之后/后面/别/其他 (的/开) 会话/对话/窗口, 换/切 (到) codex/claude,
  会话/对话/上下文/窗口 (快/要/太) 断/满/关/结束/长/爆, 关 电脑/机, 下班/走 (之) 前`);

export const LATEST_ENTRY = words(
  '那/这/上/最新/最后 (一) 条/次 记录/存档/归档/历史, 刚 … 的 (那条) 记录/存档/归档',
);

const ASKS_TO_KEEP = affirmed(KEEP);
const ALREADY_KEPT = words(`
  记/记录/存/存档/归档/保存 (下/下来) 过/的, 记/记录/存/存档/归档 了 吗/没/什么/哪,
  有 (没有) … 记录/存档/归档 吗/没/$, 有没有 … 记/存/归档, 记录/存档/归档 里/中, 还 记/记得 着/住`);
export const WRITES_TO_HISTORY = either(
  phrase(PUT_INTO, 3, HISTORY),
  phrase(HISTORY, 3, '加/补/记/写/添/新增 (上/一) 条/笔/句/上/下'),
  '到/进/入 项目 约定/约束/经验/决策, 把 对话/会话 (记录/内容) 存/保存/写 到/进/入 文件',
);
const WILL_DO_IT_MYSELF = words('我 自己/回头/待会/稍后/晚点 (*) (*) (再) 记/存/归档');
const NOT_A_REQUEST = [BUILDING, ABOUT_THE_TOOL, ALREADY_KEPT, WILL_DO_IT_MYSELF];
const NOT_FOR_THE_HISTORY = [
  ...NOT_A_REQUEST,
  ELSEWHERE,
  phrase('!排/调 查, 看/翻/搜/找/读', 5, '记录/存档/归档'),
];

export const optOut = [
  cue(
    apartFrom(
      SOFTWARE,
      phrase(NEGATION, 3, either(KEEP, '记/存, 记/记录/归档/存档 这/本 …'), AND_NO_MORE),
    ),
  ).unless(phrase('只/就', 1, KEEP)),
  cue(phrase(NEGATION, 6, either(PUT_INTO, '更新/写/动/记/进/往'), 2, HISTORY)),
];

export const archive = [
  // Into the history, by name.
  cue(affirmed(WRITES_TO_HISTORY)).unless(BUILDING, ABOUT_THE_TOOL, '有没有/了吗/了没/哪些'),
  cue(
    either(
      phrase(affirmed('更新/补/同步/追加/写/生成'), 3, HISTORY),
      phrase(HISTORY, 2, '更新/同步, 补 (一) 下/条'),
    ),
  ).unless(...NOT_A_REQUEST),
  // What was done here, or something for later.
  cue(
    ASKS_TO_KEEP,
    either(
      phrase(KEEP, 6, THIS_WORK),
      phrase(THIS_WORK, 16, either(phrase(KEEP, AND_NO_MORE), '记/存 (一) 下')),
    ),
  ).unless(
    ...NOT_FOR_THE_HISTORY,
    apartFrom(THIS_WORK, phrase(KEEP, 3, SOFTWARE)),
    '上传/下载/播放/阅读/游戏/线程/协程/请求/绘图/画布/canvas/寄存器',
  ),
  cue(ASKS_TO_KEEP, phrase(CLAUSE_START, 3, KEEP, AND_NO_MORE), THIS_WORK).unless(
    ...NOT_FOR_THE_HISTORY,
    SOFTWARE,
    QUESTION,
  ),
  cue(ASKS_TO_KEEP, LATER).unless(
    ...NOT_FOR_THE_HISTORY,
    phrase(SOFTWARE, 4, KEEP),
    phrase(KEEP, 2, SOFTWARE),
  ),
  cue(affirmed('留/交/交接 给, 整理/总结'), THIS_WORK, LATER).unless(...NOT_A_REQUEST, SOFTWARE),
  cue(affirmed('^ 交接 (一) 下, 做/写 (一) 个/份/下/好 (工作) 交接')).unless(...NOT_A_REQUEST),
  // Verbs that need no more.
  cue(apartFrom(SOFTWARE, affirmed(either(NOTE_DOWN, phrase(ARCHIVE, AND_NO_MORE))))).unless(
    ...NOT_FOR_THE_HISTORY,
    '游戏/耗时',
    phrase('参数/变量/备份/返回值/输出/图片/截图, 每 次/个/条 … 都', 2, KEEP),
  ),
  cue(affirmed('^ 记录/记/记录下/备注 $, ^ 请/帮我/先 记录 $, !不 值得 记/存/归档')),
  // Amending what was just written.
  cue(LATEST_ENTRY, '漏/补/少了/更正/写错/不对/加上').unless(SOFTWARE),
];
