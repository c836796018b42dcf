import { seededRandom } from './random.js';

const random = seededRandom(1);

const commonChinese =
  '接口 配置 测试 数据 服务 请求 订单 用户 缓存 日志 失败 超时 修改 返回 数据库 部署 重试 页面 字段 权限 索引 回调 队列 事务 构建 支付 登录 并发 迁移 依赖 版本 内存 脚本 连接 任务 校验 性能 告警 幂等 限流';
const commonEnglish =
  'test config request service error data user cache build order timeout query update retry deploy index token queue schema handler client payment session worker migration memory version lock callback limit';

// The 3,755 characters in everyday use are the first level of GB 2312.
const everydayCharacters = Array.from(
  new TextDecoder('gbk').decode(
    Uint8Array.from({ length: 2 * 3755 }, (_, at) =>
      at % 2 ? 0xa1 + ((at >> 1) % 94) : 0xb0 + (at >> 1) / 94,
    ),
  ),
);
const characters = everydayCharacters.map(() => random.pick(everydayCharacters));
const syllables = 'b c d f g h j k l m n p r s t v w z br cl dr fl gr pl sh st tr'
  .split(' ')
  .flatMap((onset) => 'a e i o u an en in or ul'.split(' ').map((rhyme) => onset + rhyme));

/** Real words lead each list, and invented ones make up its long tail. All are in order of frequency. */
export const chineseWords = withTail(commonChinese, 40_000, () =>
  random.several(2, 3, () => random.pickCommon(characters)).join(''),
);
export const englishWords = withTail(commonEnglish, 30_000, () =>
  random.several(2, 3, () => random.pick(syllables)).join(''),
);
export const identifiers = withTail('OrderService', 20_000, () => {
  const parts = englishPhrase(2, 3);
  return random.fraction() < 0.3
    ? parts.join('_')
    : parts.map((part) => part.replace(/^./, (first) => first.toUpperCase())).join('');
});
export const paths = withTail('src/order/service.ts', 8_000, () =>
  ['src', ...englishPhrase(2, 3)]
    .join('/')
    .concat(random.pick(['.ts', '.ts', '.py', '.go', '.sql'])),
);

export const chineseGlue = '的 了 在 把 用 后 是 不再 改为 因为 导致 需要 通过 已经 ，'.split(' ');
export const englishGlue = 'the a to in of and with was is because after when so not'.split(' ');

function withTail(head: string, size: number, invent: () => string): string[] {
  const words = new Set(head.split(' '));
  while (words.size < size) words.add(invent());
  return [...words];
}

function englishPhrase(least: number, most: number): string[] {
  return random.several(least, most, () => random.pickCommon(englishWords));
}
