import { createProject, historyName } from '../support/project.js';

/** A record's Markdown. Each line of `body` becomes a bullet. */
export function record(heading: string, ...body: string[]) {
  return `### ${heading}\n\n${body.map((line) => `- ${line}\n`).join('')}\n`;
}

export function historyOf(records: string[], knowledge = '') {
  return `# 对话历史 · test\n\n## 项目认知\n\n### 可复用经验与避坑\n\n${knowledge}\n\n## 精炼会话记录（最新在上）\n\n${records.join('')}`;
}

/** A project with these records, and a search that gives the topics it found. */
export function projectWith(records: string[], knowledge = '') {
  const project = createProject({ files: { [historyName]: historyOf(records, knowledge) } });
  const topics = async (query: string, options = {}) =>
    (await project.history.search(query, options)).hits.map(({ heading }) =>
      heading.split('｜').at(-1),
    );
  return { ...project, topics };
}

export const graphics = [
  record(
    '2026-03-12 10:00｜Codex｜场景重建贴图丢失',
    '关键词：场景重建、贴图、RenderDoc',
    '核心问题：从 RDC 抓帧重建场景时，一半的模型没有贴图，重建失败',
    '结论与决策：导出 vertex_buffer 之前先解析资源别名。SceneRebuildPipeline 按事件号绑定',
    '涉及位置：tools/rdc/scene_rebuild.py',
  ),
  record(
    '2026-03-10 16:20｜Claude Code｜模型压缩后法线翻转',
    '关键词：法线、量化',
    '核心问题：重跑gltfpack后，背面变黑',
    '结论与决策：锁定到 v1.34.2，并关闭法线量化',
    '遗留事项：给上游提一个最小样例',
  ),
  record(
    '2026-03-08 09:00｜Codex｜构建机磁盘写满',
    '核心问题与结论：C盘只剩 2GB → 把着色器缓存挪到 D盘',
  ),
  record(
    '2026-02-20 11:30｜Codex｜升级压缩工具',
    '核心问题与结论：旧工具不支持 KTX2 → 先用 v1.35.0 试验，配置写进仓库',
  ),
  record(
    '2026-02-02 14:00｜Claude Code｜Uploader gave up on slow links',
    '关键词：uploader, websocket',
    '核心问题：Large captures failed with `ECONNRESET: socket hang up` after a timeout',
    '结论与决策：Retry each chunk three times. The road map has resumable uploads for later',
    '涉及位置：src/net/uploader.ts',
  ),
  record(
    '2025-03-08 18:00｜Codex｜支付回调要幂等',
    '核心问题与结论：同一笔订单入账两次 → 用唯一索引挡住重复通知',
  ),
];
