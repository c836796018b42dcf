import { cue } from '../cues.js';
import { either, phrase } from '../terms.js';
import { words } from '../words.js';
import { WRITES_TO_HISTORY } from './archive.js';
import { ABOUT_THE_TOOL, affirmed, BUILDING, HISTORY, NEGATION, SOFTWARE } from './common.js';

export const TIDY = words(`
  整理/清理/审计/审查/审一/去重/合并/精简/瘦身/收拾/体检/扫除/打扫/整顿/规整/归并/归拢/压缩/重整/重建/重排/校对,
  盘点, 治理/脱敏, 规范/统一 一下/下/化/格式, 维护 !的, 清 一/掉/清,
  理/合 (一) 理/下/遍/合, 并/合/归 到一起/成一条/在一起,
  过/读/捋/筛/扫/检查/核对 一遍 $/更新/改/删, 整体/整个 过/更新,
  从头 到尾/过/检查, 全面/彻底 检查/核对, 通读/翻新/提纯/浓缩/删减/修剪/纠错,
  去/查 (个/一下/下) 重 !复/要/点/试/启/新/构/定/置/连,
  瘦 (个/一下/下) 身, 重/重新 提炼/归纳/梳理/总结/蒸馏/生成/沉淀/排/写/组织`);
export const CLUTTER = words(`
  !别/不要/避免/免得 重复,
  冗余/过时/过期/失效/作废/矛盾/冲突/打架/碎片/零碎/零散/占位/乱/臃肿/敏感/泄露/泄漏/密钥/废话/不一致/不统一/雷同/啰嗦,
  膨胀/没用的/空的/对不上/错误的, 同一/相同 (个) 主题/话题/件事, 太 长/多/大/碎, 越 * 越, 不 成立/适用/对/准 了,
  还 成立/有效, 被 推翻/替代/取代`);

const LOOKING_BACK = words('怎么 … 的/解决/处理, 为什么/来着, 提/说/聊/讨论/遇到 过');
const NOT_A_REQUEST = [BUILDING, ABOUT_THE_TOOL, WRITES_TO_HISTORY, LOOKING_BACK];

export const maintain = [
  cue(HISTORY, affirmed(TIDY)).unless(...NOT_A_REQUEST, '告诉我/了解/熟悉'),
  cue(HISTORY, CLUTTER).unless(...NOT_A_REQUEST, phrase(NEGATION, 3, TIDY), '查/搜/找 … … 关于'),
  cue(HISTORY, '删/去掉/剔除/标', '所有/全部/那些/都/的条目/的记录').unless(...NOT_A_REQUEST),
  cue(
    '记录/条目/笔记',
    '主题/话题/结论/决策/认知/会话/替代',
    either(CLUTTER, '所有/全部'),
    affirmed(TIDY),
  ).unless(...NOT_A_REQUEST, SOFTWARE),
  cue('全量 维护/整理, 重新 提炼/蒸馏 … 认知/知识/结论').unless(SOFTWARE, NEGATION, ABOUT_THE_TOOL),
];
