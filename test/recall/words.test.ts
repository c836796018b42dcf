import { expect, test } from 'vitest';
import { glossary } from '../../src/recall/glossary/entries.js';
import { findMeanings } from '../../src/recall/glossary/find-meanings.js';
import { fold } from '../../src/text/words/tokenise.js';
import { graphics, projectWith, record } from './histories.js';

test.each(
  Object.entries({
    场景重建贴图丢失: [
      ...[
        '场景重建 贴图',
        '重建场景',
        '場景重建',
        '之前场景重建为什么失败',
        'tools/rdc/scene_rebuild.py',
      ],
      ...[
        'tools\\rdc\\scene_rebuild.py',
        'scene_rebuild',
        'vertex_buffer',
        'VertexBuffer',
        'RebuildPipeline',
      ],
      ...[
        'rebuild pipeline',
        'SceneRebuildPipe',
        'ＲｅｎｄｅｒＤｏｃ',
        'renderdoc',
        'RenderDco',
        'RendrDoc',
      ],
      ...['RenderDoc|RDC', 'nothing|RDC|zzz', 'missing textures', '纹理不见了', '"贴图"'],
    ],
    模型压缩后法线翻转: ['gltfpack', 'GLTFPACK', 'gltfpak', 'v1.34.2', '1.34.2', '1.34'],
    构建机磁盘写满: ['C盘', 'c盘', 'disk full', 'shader cache', '硬盘满了', '快取'],
    升级压缩工具: ['配置', 'v1.35.0', 'ktx2', 'config'],
    'Uploader gave up on slow links': [
      ...[
        'Error: ECONNRESET: socket hang up',
        'retries',
        'giving up',
        'web socket',
        'roadmap',
        'uploader.ts',
      ],
      ...['上传超时', '分块重试'],
    ],
    支付回调要幂等: ['idempotent', 'idempotency', 'duplicate payment webhooks', '付款通知来了两遍'],
  }),
)('%s is found however it is asked for', async (topic, queries) => {
  const { topics } = projectWith(graphics);
  const firsts = await Promise.all(queries.map(async (query) => [query, (await topics(query))[0]]));
  expect(Object.fromEntries(firsts)).toEqual(
    Object.fromEntries(queries.map((query) => [query, topic])),
  );
});

test('simplified queries find traditional and full-width records', async () => {
  const { topics } = projectWith([
    ...graphics,
    record('2025-01-01｜資料庫連線逾時', '結論：改用 ＰｇＢｏｕｎｃｅｒ'),
  ]);
  for (const query of ['资料库', 'pgbouncer', '数据库连接超时'])
    expect((await topics(query))[0]).toBe('資料庫連線逾時');
});

test('each of A|B|C is enough', async () => {
  expect(await projectWith(graphics).topics('gltfpack|入账|ECONNRESET')).toHaveLength(3);
});

test.each(['kubernetes', '量子', '(((', '[-', '\\', '😀', 'constructor', '__proto__'])(
  '%s finds nothing',
  async (query) => {
    expect(await projectWith(graphics).topics(query)).toEqual([]);
  },
);

test('the topic, the keywords and the locations outweigh the body', async () => {
  const { topics } = projectWith([
    record('2026-03-04｜body', '关键词：aa', '结论与决策：zebra', '涉及位置：cc'),
    record('2026-03-03｜location', '关键词：aa', '结论与决策：bb', '涉及位置：zebra'),
    record('2026-03-02｜keyword', '关键词：zebra', '结论与决策：bb', '涉及位置：cc'),
    record('2026-03-01｜zebra', '关键词：aa', '结论与决策：bb', '涉及位置：cc'),
  ]);
  expect(await topics('zebra')).toEqual(['keyword', 'zebra', 'location', 'body']);
});

test('the word that was typed outranks its synonym', async () => {
  const { topics } = projectWith(
    ['移除', '删除', 'remove'].map((word) => record(`2026-03-01｜${word}`)),
  );
  expect((await topics('删除'))[0]).toBe('删除');
  expect(await topics('删除')).toHaveLength(3);
});

test('a loose word finds its group, which does not find it', async () => {
  const { topics } = projectWith(
    ['动画掉帧', '绑卡流程'].map((topic) => record(`2026-03-01｜${topic}`)),
  );
  expect(await topics('卡')).toContain('动画掉帧');
  expect(await topics('stutter')).toEqual(['动画掉帧']);
});

test('the glossary is in the form that queries are folded to, and each line joins two or more words', () => {
  const lines = glossary.split('\n').filter(Boolean);
  expect(lines.filter((line) => fold(line).toLowerCase() !== line)).toEqual([]);
  expect(lines.filter((line) => !/^[^, ][^,]*(?:,[^, ][^,]*)+$/.test(line))).toEqual([]);
});

test.each([
  ['caches', '缓存', true],
  ['logged in', '登录', true],
  ['rate-limited', '限流', true],
  ['product', '线上', false],
  ['rate', '评分', false],
  ['RetryPolicy', '重试', false],
  ['loaded on demand', '按需', true],
  ['sorted by hand', '手动', true],
  ['on the phone', '值班', false],
  ['it overheated', '发热', true],
  ['这个月太烧钱', 'cost', true],
  ['接口时不时抽风', 'flaky', true],
  ['the site is down', '宕机', true],
  ['宕机', 'down', false],
])('whether %s means %s: %s', (text, word, means) => {
  expect(findMeanings(text).some(({ synonyms }) => synonyms.includes(word))).toBe(means);
});
