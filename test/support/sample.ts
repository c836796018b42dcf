/** A small history in the standard form. */
export const sampleHistory = `# 对话历史 · shop

> 本文件由 rrr-context-history 维护。
> 项目认知保存当前有效结论；精炼会话记录保存历史过程。
> 默认按需检索旧记录，不要求每次读取全文。

## 项目认知

### 项目速览

- 订单服务，TypeScript

### 当前有效的关键决策

- 订单回调用 Redis SETNX 去重（来源：2026-03-08 14:05｜Codex｜回调重复入账）

### 可复用经验与避坑

### 用户约定与项目约束

- 金额一律用整数分（来源：2026-03-07 09:30｜Claude Code｜金额精度）

## 精炼会话记录（最新在上）

### 2026-03-08 14:05｜Codex｜回调重复入账

- 关键词：回调、幂等、NotifyController
- 核心问题：支付平台重试时同一笔订单入账两次
- 结论与决策：用 Redis SETNX 去重，唯一索引挡不住跨库写入
- 实际产出：加了去重中间件；验证：并发测试通过
- 涉及位置：src/notify.ts
- 遗留事项：给去重键加过期时间

### 2026-03-07 09:30｜Claude Code｜金额精度

- 关键词：金额、Money
- 核心问题与结论：浮点数少算一分钱 → 金额一律用整数分
`;

/** Valid input for `record`. */
export function sampleRecord(overrides = {}) {
  return {
    topic: '缓存击穿',
    keywords: ['缓存', 'singleflight'],
    problem: '热点键过期时数据库被打满',
    conclusion: '同一个键只让一个请求回源',
    host: 'codex' as const,
    ...overrides,
  };
}

/** The same, with an early record that no briefing reaches. */
export const longerHistory = [
  sampleHistory,
  ...[6, 5, 4, 3, 2].map(
    (day) => `### 2026-03-0${day} 10:00｜Codex｜杂务${day}\n\n- 核心问题与结论：警告 → 已消除\n`,
  ),
  '### 2026-03-01 10:00｜Codex｜回调验签\n\n- 核心问题：支付回调验签失败\n- 结论与决策：对原始字节验签\n- 涉及位置：src/notify.ts\n',
].join('\n');
