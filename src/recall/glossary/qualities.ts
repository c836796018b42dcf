export const qualities = `
new,新版,全新
legacy,旧版,老版本,遗留,存量
first,initial,首次,第一次,初次,初始
last,tail,trailing,末尾,结尾,尾部,最后一
early,premature,提前,过早,提早
immediate,instant,right away,straight away,立即,立刻,马上,瞬间
continuous,consecutive,in a row,streak,连续,持续
frequent,often,频繁,经常,高频
single,单个,单条,单一
multiple,several,多个,多条,多种
same,identical,相同,同一,一样
different,distinct,不同
other,someone else,another~,别人,他人,其他,别家
half,一半
zero,为零,归零,清零
hundred,100x,一百,百倍
thousand,一千,上千
million,百万
long,lengthy,过长,太长,超长
short,过短,太短
deep,depth,深度,深层
nested,hierarchy,tree,嵌套,层级,树形
high,过高,太高,偏高
low,过低,太低,偏低
bright,brightness,glare,亮度,刺眼,太亮
dim,darken,变暗,太暗
busy,overload,overwhelm,hammer,flood,swamp,过载,繁忙,压垮,打挂,打爆,拖垮,扛不住,顶不住,撑不住,忙~
idle,空闲,闲~
insufficient,not enough,shortage,lack,不足,不够,缺少
exceed,超过,超出,超限
redundant,unused,unnecessary,冗余,多余,无用
required,mandatory,force,必填,强制,必须,逼,强更
optional,可选,选填
strict,严格
lenient,relax,loosen,tolerant,宽松,放宽,容错
tolerance,容差,误差
fixed,pin,固定,锁定,锁版本,写死
dynamic,动态
static,静态
immutable,read only,readonly,不可变,只读
visible,visibility,可见
invisible,不可见,看不到,看不见
available,usable,可用
unusable,用不了,不能用,无法使用
valid,take effect,effective,有效,生效
silently,swallow,quietly,without notice,静默,悄悄,吞掉,偷偷,擅自
accidental,mistake,inadvertent,误删,误操作,误触,不小心,意外,手滑,手误,失误,点错
stable,reliable,稳定,可靠
smooth,seamless,平滑,流畅,无缝
internal,intranet,内部,内网
external,外部,外网
online,在线
electronic,digital,电子
virtual,虚拟
free,freemium,免费
paid,premium,paywall,付费
popular,trending,bestseller,best seller,热门,畅销,爆款
active,活跃
inactive,dormant,不活跃,闲置
pending,待处理,处理中,等待中
urgent,emergency,紧急
original,raw,原始,原图,原文
source,origin,来源,源头,源站,回源
exact,precise,精确,准确
approximate,fuzzy,近似,模糊
reverse,invert,backwards,反向,反转,倒序,倒退
top,顶部,置顶
bottom,底部
horizontal,横向,水平
vertical,纵向,垂直,竖排
across,cross,跨
timing,时机,时序
step,phase,步骤,阶段
progress,进度
result,outcome,结果
output,输出
information,info,信息,资讯
number,digit,numeric,数字,位数
symbol,符号
punctuation,标点
word,单词,词语
rare character,生僻字,少见的字,罕见字
sentence,句子
paragraph,段落
chapter,章节
dictionary,vocabulary,词典,字典,词库
spelling,typo,misspell,拼写,错别字,错字,打错,输错,拼错,同音
summary,摘要,总结
description,描述,简介
evidence,proof,证据,举证,凭证
identity,kyc,身份,实名
age,年龄
minor,teen,teenager,underage,未成年,青少年
copyright,piracy,drm,版权,盗版
steal,theft,stolen,盗,窃取,偷
peek,snoop,expose,idor,偷看,暴露,越权,偷窥,窥探
intercept,拦截
protect,protection,guard,保护,防护
dispute,chargeback,争议,拒付,纠纷
appeal,申诉
penalty,违约金,罚款,惩罚
compensation,赔偿,赔付,补偿
consent,opt in,同意,征得
grace period,宽限
combine,stack,叠加
exclusive,互斥,独占
give back,退还,返还,退回,归还
issue,grant,claim,发放,签发,领取,开具
`;
