/** Regional words, same-sound slips, pinyin left unconverted, and English words dropped into a Chinese sentence. */
const SPELLINGS = Object.entries({
  记录: '纪录 记路 jilu 记lu',
  记录一下: 'record一下',
  存档: '存挡 存当 cundang 存dang',
  归档: '归挡 规档 guidang 归dang archive',
  历史: '厉史 历时 lishi 历shi history',
  上次: 'shangci shang次 上ci',
  之前: 'zhiqian 之qian zhi前',
  整理: 'zhengli 整li',
  清理: 'cleanup',
  去重: 'dedupe dedup',
  记到: 'log到',
  通过了: 'pass了',
  完成: 'done',
  项目: '专案',
  保存: '储存 save',
  搜索: '搜寻',
  会话: '工作阶段 session',
  上下文: 'context',
  我们: '咱们 咱俩 我俩 咱',
  什么: '啥 甚么 神马',
  怎么: '咋',
  着: '著',
});

/** Gives each word one spelling. A space between Chinese characters is a comma; one beside a Latin word is nothing. */
export function respellChinese(text: string): string {
  let respelled = text
    .replace(/(?<=[^ -~]) (?=[^ -~])/g, ',')
    .replace(/ (?=[^ -~])|(?<=[^ -~]) /g, '');
  for (const [usual, others] of SPELLINGS) {
    for (const other of others.split(' ')) respelled = respelled.replaceAll(other, usual);
  }
  return respelled;
}
