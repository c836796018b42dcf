import {
  after,
  apartFrom,
  before,
  CLAUSE_END,
  CLAUSE_START,
  either,
  notAfter,
  type Wording,
} from '../terms.js';
import { words, type Term } from '../words.js';

export const NEGATION = words(`
  !分/区/特/识/级/类/告/个/性 别 !忘/漏/的/人/丢, !要/用/需 不要/不用/不必/不需要/不准/不许/不想/不值得 !忘,
  无需/没必要/甭/勿/先不/暂不/暂时不/就不/禁止`);

export function affirmed(wording: Wording): Term {
  return notAfter(NEGATION, 3, wording);
}

export const QUESTION = words(
  '什么/怎么/如何/为何/哪/吗/有没有/是不是/是否/多少/谁/?, 第几, 几 号/次/点, 没/没有/不/么 $',
);
export const LOOK = words(`
  !排/检/审/备 查, 翻 !译/篇,
  搜/找/看/读/检索/回顾/回忆/回想/调出/列出/列一/列下/捋/梳理/了解/熟悉/根据/参考/加载/恢复, 告诉/给/发/提醒 我,
  讲讲/说说/讲一/总结`);

/** Signs that a history, session or record belongs to the software being built, or to another tool. */
export const SOFTWARE = words(`
  git/github/gitlab/仓库/commit/提交/分支/浏览/终端/shell/bash/命令行/目录/文件夹/压缩包/打包/邮件/_,
  订单/用户/客户/玩家/游戏/客服/消息/播放/交易/草稿/模型/机器人/聊天/操作/登录,
  页面/列表/按钮/组件/弹窗/表单/前端/后端/接口/函数/字段/数据/日志/缓存/redis/mysql/localstorage/cookie,
  表 !示/明/达/现`);
export const BUILDING = words(`
  实现 (一) 个/下, 加/做/写/新增/开发/设计 (一) 个 … … 功能/页/接口/按钮/脚本/函数/方法/任务/模块/组件/命令/字段,
  加/加上/支持 分页, 截断/点击/导出成, 每 天/隔/晚/#/小时/分钟, 超过 #, 要 支持/显示/展示, 用户 可以/能/点,
  按 天/周/月/年 归档/存档/记录/保存, 让 机器人/模型/程序/系统/应用`);
export const ABOUT_THE_TOOL = words(`
  这个/该 命令/指令/技能/skill/工具, 干嘛/干吗/干什么 用/的, 怎么 用/使用/触发/安装/关 !的/了, 怎么 工作/运作,
  有什么 用/区别, 什么 意思/原理/格式, 什么时候 会/触发, 会不会自动, 自动 归档/存档, 放/存/保存 在哪,
  要不要/会不会 提交`);

const OWN_HISTORY = words(`
  项目 (的) 历史/认知/记忆/档案/速览/笔记, 历史 文件/文档/条目/档案/md, 精炼 (会话) 记录, 长期记忆,
  交接 文档/文件/记录/笔记/说明, 工作/开发 日志/记录, memory bank, 记忆 文件/库, 避坑, 经验 库/区, 关键决策 里/区/那, 认知 区/部分/条目/那/里,
  你/跨会话 (记/存/维护) 的 (那些/那份) 笔记/记忆/记录`);
const PLAIN_HISTORY = either(
  `对话/会话 历史/记录/存档/归档 !功能/页/表/的接口/的组件/的长度, 历史记录 文件/文档/条目,
  旧/老/以前/之前/过去/过往/先前/以往/所有/全部 (的) (历史) 记录/条目/笔记/存档/归档`,
  before(
    after(
      either(
        CLAUSE_START,
        '下/把/到/进/入/在/从/翻/查/搜/看/给/对/理/新/计/并/遍/有/个/部/的/些/去/重/条/份/往/护/次',
      ),
      '历史 (记录), 存档/认知/记忆, 归档 (记录)',
    ),
    either(
      CLAUSE_END,
      `里/中/上/吧/了/啊/呢/做/太/有/越/都/全/整/清/去/合/从/重/也/该/再/好/乱/给/现在/已经/是不是/一下/更新/同步,
      补/需要/内容/看/翻/查/搜/审计/维护/精简/梳理`,
    ),
  ),
);
/** The project history, by a name of its own or by a plain one that nothing nearby gives to something else. */
export const HISTORY = either(
  OWN_HISTORY,
  apartFrom(SOFTWARE, PLAIN_HISTORY),
  '对话历史/会话记录 里/中, ^ 历史 (记录) 里/中, ^ 从/在/去/看/查/翻/搜 (看/查/翻/下/一下) 历史 (记录) 里/中',
);

export const THIS_WORK = words(`
  这/本/此 (一) 次/轮/回/段/波/阶段/个阶段, 当前/这个 会话/对话/阶段, 会话/对话 $/吧/内容,
  今天/刚才/刚刚/上面/以上/目前/现在的,
  结论/决定/决策/经验/教训/坑/要点/重点/约定/约束/根因/心得/进展/上下文/规矩/共识/方案/发现/偏好, 进度 !条`);
