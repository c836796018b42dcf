export const systems = `
pod,container,容器
dump,core dump,转储
oomkilled,killed,被杀,杀掉,杀进程
daemon,守护进程,常驻
zombie,orphan,僵尸,孤儿
syscall,system call,系统调用
file system,filesystem,文件系统
mount,挂载
disk space,storage space,enospc,out of space,disk,磁盘空间,存储空间,硬盘,磁盘
fragment,fragmentation,碎片
compaction,vacuum,压实,整理
flush,fsync,刷盘
wal,binlog,oplog,journal,预写日志,操作日志
cdc,change data capture,变更捕获
tombstone,墓碑
materialized view,物化视图
view,视图
stored procedure,存储过程
sql,statement,语句
postgres,postgresql,pg
mongo,mongodb
elasticsearch,es
javascript,js
typescript,ts
isolation level,隔离级别
replication lag,replica lag,主从延迟,复制延迟
autoincrement,auto increment,自增
upsert,插入或更新
cascade,级联
cardinality,unique value,distinct value,基数
dimension,维度
granularity,粒度
percentile,p99,p95,分位
baseline,基线
counter,计数器
bloom filter,布隆
hit rate,hit ratio,命中率
penetration,穿透
cdn,edge,边缘节点,内容分发
resumable,resume,断点续传,续传,传一半
presigned,signed url,预签名
rebalance,再均衡,重平衡
offset,位点,偏移量
topic,主题
backpressure,背压,反压
lease,租约
election,quorum,选主,选举
split brain,脑裂
discovery,registry,服务发现,注册中心
tunnel,vpn,隧道
subnet,vpc,子网,网段
socket,套接字
rpc,grpc,远程调用
call,invoke,调用
drain,排空,摘流
preempt,spot instance,抢占
monorepo,单仓
monolith,单体
lockfile,锁文件
toolchain,工具链
cross compile,交叉编译
linker,链接器
obfuscate,minify,proguard,混淆
symbolicate,source map,sourcemap,符号化,符号表
tree shaking,摇树
code splitting,分包,拆包,代码分割
polyfill,shim,垫片
notarize,公证
installer,apk,ipa,安装包
simulator,emulator,模拟器
real device,真机
jailbreak,rooted,越狱
in app purchase,iap,subscription,内购,订阅
webview,内嵌网页,h5
service worker,pwa,离线缓存
localstorage,indexeddb,local storage,本地存储
keychain,keystore,vault,钥匙串,密钥库
csrf,跨站请求
brute force,credential stuffing,guess~,lockout,暴力破解,撞库,爆破,试密码,猜密码
lock out,suspend,freeze,锁定,冻结,停用,停服
salt,加盐
public key,公钥
private key,私钥
seo,search engine,搜索引擎,收录
sitemap,站点地图
canvas,画布
layer,图层
viewport,视口,可视区
rerender,re render,重渲染,重复渲染,重绘
reflow,layout shift,重排,回流
main thread,ui thread,主线程
event loop,事件循环
foldable,折叠屏
lock screen,screen off,锁屏,息屏,熄屏
blind,visually impaired,talkback,voiceover,盲人,视障,读屏
tts,text to speech,read aloud,朗读,语音合成
asr,transcribe,speech recognition,语音识别,转写
plug,unplug,插拔,拔掉,插上
full width,fullwidth,全角
simplified,简体
traditional,繁体
plural,复数
visual regression,screenshot test,snapshot test,golden,截图测试,快照测试
quiet hours,do not disturb,免打扰,勿扰
highlight,annotation,批注,划线
autosave,自动保存
formula,公式
cell,单元格
tile,瓦片,图块
point cloud,点云
trajectory,track,route,轨迹,路线
dispatch,派单,调度
eta,预计到达
pickup,pick up,取件,取货,自提,揽收
weigh,weight,重量,称重
speed,velocity,速度
angle,角度
shelf,书架,货架
cover,封面
label,waybill,面单,运单
procurement,restock,replenish,采购,补货
stocktake,盘点
royalty,revenue share,分成,稿费,版税
prorate,proration,mid cycle,pro rata,按比例,折算,月中,按天
quote,quotation,报价
insurance,保险
`;
