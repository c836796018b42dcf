export const symptoms = `
error,exception,错误,报错,异常,出错
fail,failure,go red,broke~,red~,失败,不通过,不成功,挂掉,挂了,搞挂,跑挂,不行~,不了~
bug,defect,fault,glitch,缺陷,故障,毛病
crash,segfault,panic,die~,blow up,dead~,崩溃,闪退,崩了,崩掉,挂掉,宕机,当机,搞挂,挂了,崩~,挂~,炸~
outage,downtime,incident,unavailable,go down,unreachable,offline~,down~,宕机,事故,故障,不可用,停机,瘫痪,打不开,访问不了,挂了
bad gateway,502,503,504,5xx,网关错误
hang,freeze,stuck,stall,unresponsive,jam,卡死,卡住,假死,挂起,无响应,没反应,死机,不动,冻结,卡主,僵住,不响应,卡~
lag,laggy,stutter,jank,janky,choppy,hitch,frame drop,卡顿,掉帧,不流畅,很卡,一卡一卡,好卡,太卡,卡~
slow,slowdown,slowly,sluggish,take forever,take ages,drag~,crawl~,forever~,ages~,慢,缓慢,耗时,很久,太久,半天,拖慢,龟速,磨蹭,卡~,久~
fast,faster,quick,speed up,speedup,accelerate,quicker,加速,提速,加快,变快,更快,快点,快~
delay,latency,late,lag,behind~,延迟,延时,时延,滞后,迟到,晚到,落后,晚了
timeout,time out,deadline,超时,逾时
duplicate,twice,double,repeat,several times,multiple times,second~,extra~,重复,两次,两遍,两份,双倍,多次,两条,两笔,几遍,好几次,多遍,翻倍,重样,多出
dedupe,dedup,deduplicate,duplicate,去重,防重,判重,排重
lose,loss,missing,vanish,disappear,gone,forget~,reset~,丢失,丢,消失,不见,没了,缺失,遗失,白写,白填,找不到了
miss,omit,skip,overlook,遗漏,漏掉,漏,跳过
wrong,incorrect,inaccurate,off by,不对,不准,有误,错误,算错,错乱,不正确,搞错,弄错
mismatch,inconsistent,discrepancy,disagree,differ,out of sync,不一致,对不上,不匹配,不符,差异,不一样,不平,不同步,有出入,对不齐,差了,不同~
consistent,consistency,一致,一致性
stale,outdated,out of date,obsolete,old,previous~,ancient,陈旧,过时,旧,老数据,脏数据,没更新,不更新,老~
expire,expiry,expiration,ttl,lapse,过期,到期,失效,有效期,作废
corrupt,damage,broken,损坏,坏了,写坏,破损
garbled,mojibake,gibberish,question mark,tofu,glyph,square~,乱码,问号,方块字,方框,豆腐块
leak,leakage,expose,泄漏,泄露,外泄,串号,串了,串数据
out of memory,oom,outofmemory,内存溢出,内存不足,爆内存,内存耗尽,撑爆,吃内存,内存爆
overflow,溢出,越界,超出
exhaust,run out,deplete,saturate,full,fill up,eat up,max out,hog,耗尽,用完,用光,打满,占满,写满,满了,撑爆,爆满,吃满,吃光,塞满,霸占,爆~
spike,surge,burst,peak,soar,skyrocket,blow up,explode,飙升,暴涨,激增,突增,峰值,高峰,尖峰,突发,猛涨,飙高,爆炸
backlog,pile up,accumulate,build up,keep up,lag,积压,堆积,累积,堵了,排长队
flaky,intermittent,sporadic,occasional,randomly,sometimes,unstable,at random,now and then,偶发,偶尔,偶现,间歇,不稳定,时好时坏,随机失败,有时,时不时,抽风,概率性,时灵时不灵
blank,empty,white screen,空白,白屏,为空,白了,白页
black screen,黑屏
flicker,flash,blink,闪烁,闪屏,闪一下
jitter,shake,wobble,jump,抖动,跳动,晃动,跳变
blur,blurry,fuzzy,pixelated,grainy,模糊,发虚,糊,不清晰,看不清
overlap,cover,obscure,occlude,hidden~,behind~,遮挡,重叠,挡住,遮住,盖住,挡了,盖了,压住
misalign,offset,shift,错位,偏移,偏差
drift,skew,wander,漂移,偏差,倾斜,飘~,偏离,跑偏
truncate,cut off,clip,ellipsis,chop,截断,裁切,显示不全,省略号,截掉,切掉
out of order,reorder,乱序,顺序错,颠倒
conflict,clash,collide,collision,冲突,撞
race,race condition,竞态,竞争,争抢
deadlock,死锁,互相等待,互相等,互锁
infinite loop,endless,loop~,forever~,死循环,无限循环,没完没了,不停,循环~
block,blocking,clog,阻塞,堵塞,堵住,堵~
reject,refuse,deny,decline,turn down,拒绝,被拒,驳回,打回,拒审,没过审,不让
invalid,illegal,malformed,无效,非法,不合法
disconnect,drop,dropout,interrupt,断开,断连,掉线,断线,断网,中断,断了,断掉,断~
overwrite,clobber,override,stomp,step on,覆盖,冲掉,顶掉,盖掉
regression,回归,退化,改坏
overheat,hot,thermal,overheated,overheating,发热,过热,发烫,烫~
false positive,false alarm,noise,noisy,fatigue,误报,误判,误杀,狼来了,吵~
noise,noisy,噪声,噪音,杂音
bottleneck,hotspot,hot key,瓶颈,热点
root cause,cause,reason,根因,原因
workaround,bypass,绕过,规避,临时方案
fix,repair,mend,resolve,solve,sort out,修复,修正,解决,修好,搞定
reproduce,repro,复现,重现
debug,troubleshoot,diagnose,investigate,调试,排查,诊断,定位
complain,complaint,投诉,抱怨,客诉
large,big,huge,oversized,bloat,fat,heavy~,过大,太大,超大,很大,膨胀,臃肿,胖~,大点,大文件
small,tiny,太小,过小,很小,小文件,碎~
expensive,cost,spend,bill~,pricey,costly,成本,费用,开销,花费,太贵,烧钱,花钱,费钱,贵~
cheap,save money,economical,便宜,省钱,降本,节省
negative,负数,负值
null,nil,none,undefined,npe,空指针,空值,为空
double click,double tap,double submit,连点,多点,多按,手抖,重复提交,重复点击
contention,double book,oversell,抢到,抢占,争抢,超卖,并发
start over,from scratch,restart,重来,从头,从零,重新开始
straggler,skew,uneven,long tail,fair,evenly,imbalance,倾斜,不均,长尾,拖后腿,不公平,均衡
unnoticed,undetected,silent,nobody,无人发现,没人知道,没人发现,静默
dirty data,bad data,bad message,poison,malformed,脏数据,坏数据,毒消息
sideways,upside down,tilt,rotate,orientation,歪~,横着,倒着,旋转,方向
inflate,overcount,overstate,虚高,偏大,多算
not found,nonexistent,404,不存在,找不到,查不到,搜不到,没有这
warning,warn,警告
risk,danger,unsafe,风险,隐患,危险
`;
