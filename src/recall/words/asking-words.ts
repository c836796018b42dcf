import { phrases } from './phrases.js';

/** How people ask, as opposed to what they ask about. These count for little, and alone they name no subject. */
export const askingPhrases = phrases(
  `为什么 什么时候 是什么 什么样 什么 怎么样 怎么办 怎么回事 怎么 怎样 如何 为啥 哪里 哪儿 哪些 哪个 哪一 多少 是不是 有没有 能不能 要不要 是否 能否
  请问 帮我 帮忙 麻烦 给我 告诉我 看一下 看看 看下 查一下 查查 找一下 找找 想想 说说 一下 我们 咱们 你们 这个 那个 这些 那些 这里 那里 这样 那样 这次 那次 那回
  上一次 上次 上回 之前 以前 先前 当时 当初 后来 最后 最终 刚才 最近 现在 目前 如今 眼下 到底 究竟 还记得 记得 回顾 回忆 继续 接着 好的 可以 谢谢 没问题 知道 应该 需要
  已经 还是 然后 但是 因为 所以 如果 关于 有关 相关 方面 的事 事情 东西 情况 时候 来着 做了 做过 做到哪 做到 干了 没做完 未完成 还剩`,
);

export const askingWords = new Set(
  `please pls thanks thank ok okay yes yeah yep no not sure hi hello hey let lets tell remind remember recall look see know think want need
  like help go ahead get got continue resume proceed carry keep going pick up left leave off out last time earlier previous previously
  ago back now currently still already yet ever recently recent latest lately thing things stuff kind type one ones work working worked done
  unfinished remaining next happened happen regarding related decide decided more much many good great fine`.split(
    /\s+/,
  ),
);

/** These are a subject in 定时任务 or "session cookie", and none in 继续上次的任务 or "recap the last session". */
export const vaguePhrases = phrases(
  `工作 任务 进度 进展 内容 话题 对话 会话 讨论 项目 历史 记录 上下文 背景 状态 遗留 事项 待办 剩下 余下 接下来 下一步 没完成 未完成 完成 恢复 总结 了解 开发
  处理 进行 推进 地方 中断 一步 一半 一个 上个 前面 做 干 弄 搞 聊 说 讲 看 改 来 去 到 哪 啥 些 活 儿 没 完 剩 停 从 往 下 再 先 请 呗 哈 嗯 哦 好 行 啦`,
  `task job progress status state session conversation chat context project repo history record note todo item step open pending
  outstanding finish stop stopped recap summary summarise summarize catch speed bring load restore refresh memory discuss talk prior
  past far give show read check start`,
);

export const asksToResume =
  /继续|接着|[没未]做?完|\b(?:continue|resume|carry on|pick (?:\w+ )?up|le(?:ft|ave) off|unfinished)\b/i;

/** The query is after what holds today, not after how things once were. */
export const asksForCurrent =
  /现在|目前|当前|如今|眼下|当下|现阶段|最新|最终|最后|现行|后来|还[在是用]|仍然|\b(?:now|nowadays|current(?:ly)?|latest|still|these days|today|final(?:ly)?|end(?:ed)? up|at present|at the moment|any ?more|settled?)\b/i;

/** What any day's work is made of. A record that shares only these with a prompt is not about the same thing. */
export const chorePhrases = phrases(
  `一个 添加 增加 新增 新建 创建 修改 修复 删除 删掉 更新 改成 换成 实现 支持 功能 代码 文件 函数 方法 项目 测试 运行 执行 提交 检查 优化 问题 使用 给 加 改 写 做 跑 用`,
  `add create new make write implement support change update remove delete fix run test fail pass check commit push use show code file
  function method project feature bug error issue problem`,
);
