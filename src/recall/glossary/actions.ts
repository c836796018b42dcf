export const actions = `
add,append,新增,添加,增加,追加,加上
create,generate,创建,新建,生成,建立
delete,remove,erase,drop,wipe,删除,移除,删掉,去掉,删,删光,清空,抹掉
clean,cleanup,clear,purge,prune,wipe,清理,清除,清空
change,modify,edit,alter,修改,变更,改动,编辑,更改,改了,改过,改~
update,refresh,更新,刷新
update,upgrade,更新,升级
upgrade,bump,升级
downgrade,degrade,fallback,fall back,降级,兜底,回退
replace,switch,swap,替换,换成,改用,切换,改为,取代,更换,改成,换掉
abandon,deprecate,retire,discard,废弃,弃用,放弃,下线,淘汰,丢弃
rename,重命名,改名
move,relocate,移动,挪,搬,转入,移到
copy,clone,复制,拷贝,克隆
paste,粘贴
merge,combine,consolidate,合并,整合,合成
split,divide,separate,拆分,拆开,切分,分割,分开,拆成
save,store,persist,storage,keep~,保存,存储,持久化,存放,储存,落盘,落库,入库,存~
load,加载,载入
read,读取
write,写入
send,deliver,dispatch,发送,投递,下发,发出,送达,发~
receive,arrive,接收,收到,收不到,没收到
upload,attach~,上传,传上,传到,传图,传文件,传~
download,下载
import,导入,汇入
extract,ingest,pull,fetch,抽取,拉取,采集,抽数,拉数据,获取
export,download,导出,汇出,下载
search,lookup,look up,retrieve,搜索,检索,查找,搜寻,搜
query,查询,查~
filter,筛选,过滤,条件~
sort,ordering,rank,排序,顺序,排名,排列
group,分组
count,tally,计数,统计,数量
calculate,compute,计算,运算
compare,comparison,diff,比较,对比,比对
convert,transform,conversion,转换,转成,换算,转化
parse,parser,解析
validate,verify,check,校验,验证,检查,核验
detect,recognize,recognise,identify,检测,识别,探测
match,匹配
start,launch,boot,startup,启动,开机
stop,halt,terminate,kill,停止,终止,杀掉,停掉,停了,杀死
restart,reboot,bounce~,重启
shutdown,shut down,graceful,停机,关机,优雅退出
pause,suspend,暂停,挂起
resume,restore,recover,get back,恢复,还原,续传,找回,救回,接着传
reset,重置,复位,清零
cancel,abort,取消,撤销,中止,作废
undo,revert,撤销,撤回,回退,退回去,反悔
open,打开,开启
close,关闭,关掉
exit,quit,退出
enable,turn on,activate,switch on,启用,开启,激活
disable,turn off,deactivate,禁用,停用,关闭,关掉
allow,permit,允许,放行
forbid,prohibit,ban,bar~,禁止,不允许,封禁,封号,不让,不许
prevent,avoid,stop~,防止,避免,防住,杜绝,挡住
limit,cap,restrict,maximum,max,quota,限制,上限,最多,限额,配额,最大,封顶
minimum,min,下限,最少,最小
increase,raise,grow,提高,增大,调大,增长,上涨,提升
decrease,reduce,lower,shrink,slim,trim,smaller,降低,减少,减小,调小,缩小,下降,瘦身,缩减,精简,弄小,变小
extend,prolong,延长
optimize,optimise,tune,improve,优化,调优,改进
wait,等待,等~
retry,resend,redeliver,try again,try later,重试,重发,重投,重传,补发,补推,再试,再发
rerun,reprocess,run again,重跑,重算,重新执行,再跑,补跑
show,display,显示,展示,展现,露出
hide,conceal,隐藏,藏起
select,choose,pick,选择,选中,选用,选型
submit,提交
confirm,acknowledge,ack,确认
approve,approval,审批,批准,审核
assign,allocate,apportion,distribute,spread,balance~,分配,指派,分摊,分派,分给
bind,link,associate,绑定,关联
share,共享,分享,共用
reuse,复用,重用
isolate,isolation,sandbox,隔离,沙箱
sync,synchronize,synchronise,同步
install,安装
setup,set up,bootstrap,搭建,搭环境,配环境
uninstall,卸载
initialize,initialise,init,初始化
release,free,dispose,reclaim,释放,回收,收回
reserve,reservation,hold,预留,预占,预订,占用
scan,扫描,扫码
print,printer,打印,列印
preview,预览
compress,zip,gzip,压缩
decompress,unzip,extract,解压,提取
archive,cold storage,归档,存档,冷数据,冷存
retain,retention,keep,保留,留存
ignore,忽略
trigger,触发
forward,relay,转发
simulate,emulate,模拟,仿真
estimate,predict,forecast,预估,预测,估算
automatic,auto,automate,automatically,自动
manual,manually,by hand,手动,人工,手工
batch,bulk,批量,分批,批次,一批,群发
incremental,delta,增量
temporary,temp,临时,暂时
permanent,forever,never expire,永久,永不
default,默认,预设,缺省
custom,customize,自定义,定制
unique,唯一
random,随机
partial,部分
global,全局
local,locally,本地
remote,远程,远端
real time,realtime,实时,即时
`;
