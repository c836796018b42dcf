import { allUnless, cue } from '../cues.js';
import { after, CLAUSE_START, either, phrase } from '../terms.js';
import { words } from '../words.js';
import { ABOUT_THE_TOOL, BUILDING, HISTORY, LOOK, NEGATION, QUESTION, SOFTWARE } from './common.js';

const EARLIER_SESSION = words(
  '上/前/前面/另/另外/别的/其他/之前/以前/旧/最近 (的/一/几/两) (个/次) 会话/对话/窗口/聊天, 那 个/次 会话/对话',
);
export const EARLIER = either(
  EARLIER_SESSION,
  `!加/以/线/马/晚/早/用户/玩家 上 (一) 次/回/轮 !登录/更新时/修改时/访问/同步/请求/位置/的位置/提交/打开/选,
  上 (一) (个) 周/星期/礼拜/月/季度/迭代/阶段,
  昨天/昨晚/昨儿/前天/去年/年初/当初/当时/当年/早先/早前/先前/此前/以往/过往/曾经/最早/最初/一开始/早些/早就,
  原先/前面说/过去的, 那 次/回/天/会/时/阵, 前/最近/过去/这 几/两/些 天/周/次/个月/日子, 前 (一) 阵/段时间,
  最近 一次, 天/周/月/年/节/假/国庆/五一/很久 (之/以) 前, 月 # 号/日, 月 份/初/底/那, 月 的 记录/结论/讨论, 202* # #,
  周/礼拜 一/二/三/四/五/六/日/末 那/我们/定/说/聊/讨论/做/的, 老 问题/办法/规矩/毛病/朋友/熟人/样子/方案`,
  // After a verb or a noun these mean "ahead of", not "in the past".
  after(
    either(
      CLAUSE_START,
      `们/我/你/下/看/查/把/按/照/跟/和/得/续/着/是/说/题/个/西/目/块/事/错/坑/像/用/找/翻/顾/于/道/有/么/codex,
      claude/bug`,
    ),
    '之前/以前',
  ),
  '之前/以前 * (*) 过, 之前/以前 关于/有关/是/有/我们/那/怎么/为什么/说/讨论/聊/试/定/遇/碰/踩/也/就/已经/好像/不是',
);

const DELIBERATED = words(`
  讨论/聊/说/谈/提/试/做/踩/遇/遇到/碰/碰到/见/出/出现/评估/调研/研究/排查/处理/解决/修/查/定/考虑/对比 过,
  分析 过, 记/记录/改/搞/弄/交代/强调/测/走/用/选/写/看/问 过,
  定/说好/商量/讨论/聊/说/总结/约定/留/记/踩/交代/提到/提 (好/下/下来) 的, 敲定/决定/商量/放弃/否掉/否决/否了/弃用,
  定/选/聊/讨论/做/改/干/说/搞/弄/忙/查出 (了/的) (些/点) 什么/哪`);
const VERDICT = words('结论/决策/教训/约定/遗留/复盘/根因/规矩/来龙去脉/前因后果');
const FINDING = either(
  VERDICT,
  '方案/原因/理由/思路/办法/解法/做法/经验/坑/待办/进度/进展/排查/讨论/规范/情况/背景/记录/计划/上下文/工作/结果',
);
const HOW_IT_WENT = words(`
  怎么/如何 … 的/解决/处理, 为什么/为何/来着/到哪/哪一步/哪步/一回事/同一个/是什么/是多少, 一样 的/吗, 又 来/出现/犯 了,
  什么 情况/结果/程度, 的 哪/什么`);
export const RESUME = words(
  '继续/接着/接上/续上/捡起/拾起/接手, 没/未 (做/写/弄/搞/改/干) 完/收尾/解决的, 了/到 一半, 停 (下) 的地方',
);

export const HOW_FAR = words('做/干/搞/弄/写/改/进行/进展/聊 到哪');
export const GOING_ON = words('^ 继续/接着 (做) 任务/task #, ^ 继续/接着 (做) 第 * 个 任务');

const ASKING = either(QUESTION, LOOK);
const JUST_NOW = words('刚才/刚刚/上一条/git/stash, commit !格式/规范/约定');
/** Last week's orders or logs are data in the product, not earlier work. */
const SOFTWARE_DATA = words(
  '统计/查询/sql/订单/登录/用户/日志/数据/销/报表/日期/时间/返回/显示/版本/天气',
);

export const retrieve = [
  cue(HISTORY, ASKING).unless(
    BUILDING,
    ABOUT_THE_TOOL,
    phrase(NEGATION, 3, HISTORY),
    '怎么 清/删/存/做 !的',
  ),
  cue(either(GOING_ON, HOW_FAR)).unless(BUILDING),
  ...allUnless(
    [BUILDING, JUST_NOW],
    cue(
      `历史/旧/已有/现有/过往/已知 (的) 结论/决策/经验/教训/坑/约定, 有 (没有) (相关) 记录/记载/存档 吗/没/$,
      记/记录/存档/归档 过, 有没有 存/保存 过 !期/程,
      关于/有关 … … 的 记录/结论/讨论/决策, 最近 (的) (几/#) 条 记录/存档`,
      ASKING,
    ).unless('表/库/日志'),
    // An earlier time, and something about the work then.
    cue(
      EARLIER,
      either(DELIBERATED, HOW_IT_WENT, RESUME, VERDICT, '回顾/回忆/记得, 再 说/讲/发/给'),
    ).unless('销售额/销量/订单量/报表/环比/同比'),
    cue(EARLIER, FINDING, either(ASKING, '按/照/串/汇总/沿用/拿/套用/复用')).unless(
      '统计/查询/sql/报表',
    ),
    cue(EARLIER, QUESTION).unless(SOFTWARE_DATA, '今天/现在/突然/怎么 写/算/取/获取/查'),
    cue(EARLIER, LOOK, '的/那').unless(SOFTWARE_DATA, SOFTWARE, '代码/写法/删/改成/换成'),
    cue(EARLIER, '我们/codex/claude', ASKING),
    cue(EARLIER_SESSION, ASKING).unless('用户/按钮/页面'),
    // Remembering, and getting back into the work.
    cue(`来着/还记得/记不记得/眼熟/似曾相识/遗留事项, 有 (没有/点) 印象,
      不记得/忘了/忘记/想不起 (来/当时) 为什么/为何/怎么, 回忆/回想 (一) 下,
      恢复/找回/加载 … 上下文/记忆, 翻/查 (翻/查/一下/下) 记录/历史 $, 项目 (的/目前/现在) 进展/进度/现状/来龙去脉,
      谁 定/决定/拍板 的, 好久/很久/一阵子/几天 没 碰/看/动/搞/弄, 假/差 回来, 最近 (都) 干/做/忙/改 了/些`),
    // What was decided, and why.
    cue(
      phrase('我们/是不是/有没有/好像/感觉/似乎/是否/已经/哪些/回顾/盘点', 10, DELIBERATED),
      ASKING,
    ),
    cue(phrase('记得/印象', 10, DELIBERATED)),
    cue(phrase('我们/最后/后来', 6, '为什么/为何', 4, '选/没/不用/放弃/换/定/改/用/弃/砍')),
    cue(
      '为什么/为何 我们 … 选/没/不用/放弃/换/改用/弃, 最后/后来/最终 (*) (*) 定的/选的/选了/用了, 最后/后来/最终 (*) (*) 怎么 … 的',
    ),
    cue('codex/claude 那边/那儿/里/之前/上午/早上/下午 … 查/做/改/说/定/搞/留/聊', QUESTION),
    cue(phrase('回顾/查/找/翻/调出', 12, VERDICT)).unless('排查/根因'),
  ),
];
