import { allUnless, cue } from '../cues.js';
import { either, noLongerThan, phrase } from '../terms.js';
import { words } from '../words.js';
import { LATEST_ENTRY } from './archive.js';
import { affirmed, BUILDING, HISTORY, SOFTWARE } from './common.js';
import { EARLIER, GOING_ON, HOW_FAR } from './retrieve.js';

const DELETE = affirmed('删/忘掉/忘了/抹掉/移除');
const GO_ON = affirmed('继续/接着/接上/续上/捡起/接手');
const DONE_WHAT = words('做/干/忙/完成 了 (些) 什么/哪些');

/** The requests that call for one particular tool or list. */
export const requests = {
  undo: allUnless([SOFTWARE], cue(LATEST_ENTRY, affirmed('撤销/撤回/撤掉/收回'))),
  forget: allUnless(
    [BUILDING, SOFTWARE, '重复/过时/所有/全部'],
    cue(DELETE, either(LATEST_ENTRY, '关于 … … 的 (那条) 记录/存档/认知')),
    cue(phrase(affirmed('忘掉/忘了'), 6, '记/存/记录 (下/过) 的')),
  ),
  'catch-up': allUnless(
    [BUILDING, SOFTWARE],
    cue(affirmed('补录/回填'), '历史/对话/会话'),
    cue('以前/之前/过去/旧 的 对话/会话', '导入/补', HISTORY),
  ),
  branch: allUnless(
    [BUILDING],
    cue('写/生成/起草/更新', 'pr/mr (的) 描述/说明'),
    cue('这个/当前/本 分支', DONE_WHAT),
  ),
  unfinished: allUnless(
    [BUILDING, SOFTWARE],
    cue(`还有/还剩/有 什么/哪些 (事/活/工作/任务) (还) 没做/没完成/没收尾/未完成/待办/遗留/要做,
      列/看 … 待办/未完成事项/遗留事项 $`),
  ),
  period: allUnless(
    [BUILDING, SOFTWARE, '模板/销/功能/脚本'],
    cue('写/生成/整理/出/总结', '周报/日报/月报/周总结'),
    cue('本周/这周/上周/本月/这个月/上个月/今天/昨天/这几天', either(DONE_WHAT, '总结 … … 工作 $')),
  ),
  resumes: allUnless(
    [BUILDING, '下载/上传/播放/用户'],
    cue(GO_ON, either(EARLIER, '继续/接着 之前/以前', 'codex/claude … 的')),
    cue(
      either(EARLIER, 'codex/claude'),
      either(HOW_FAR, '没 做/写/弄/搞/改/干 完的, 停 (下) 的地方'),
    ),
  ),
  bareContinue: [
    cue(noLongerThan(8), affirmed('继续/接着 (做/干/来/写/弄/工作) (吧/啊/呗) $')),
    cue(either(GOING_ON, HOW_FAR)).unless(BUILDING),
  ],
};
