export const programming = `
code,source code,代码,源码,程式码
function,method,函数,方法,函式
variable,变量,变数
constant,常量
parameter,argument,param,参数,入参
field,column,attribute,property,字段,属性,栏位
type,typing,类型,型别
generic,泛型
enum,枚举
object,对象,物件
instance,实例
array,list,数组,列表,阵列
string,字符串,字串
character,char,字符
integer,int,整数,整型
float,floating point,浮点
decimal,小数
precision,accuracy,精度,准确率
round,rounding,舍入,取整,四舍五入,尾差
byte,字节
pointer,指针
reference,引用
closure,闭包
recursion,recursive,递归
loop,iterate,traverse,循环,遍历,迭代
circular,cyclic,cycle,循环依赖,循环引用,成环
inherit,继承
module,模块,模组
component,widget,组件,控件,元件
library,lib,sdk,dependency,package,类库,第三方库,依赖
framework,框架
plugin,extension,addon,插件,扩展,外挂
dependency,depend,依赖
package,软件包,依赖包
version,版本
compatible,compatibility,incompatible,兼容,相容,适配
refactor,rewrite,restructure,重构,重写
architecture,架构
algorithm,算法
logic,逻辑
rule,policy,strategy,规则,策略
convention,guideline,standard,规范,约定,标准
naming,命名
comment,注释,评论
comment,reply,评论,回复,留言
annotation,decorator,注解,装饰器
reflection,反射
template,模板,范本
regex,regexp,regular expression,pattern,正则
escape,转义
encode,encoding,charset,codec,编码,字符集
decode,decoder,解码
serialize,serialise,marshal,序列化
deserialize,deserialise,unmarshal,反序列化
format,格式
hash,digest,checksum,哈希,散列,摘要,校验和
id,identifier,uuid,编号,标识
snowflake,雪花
sequence,serial,序号,序列,流水号
state,status,状态
state machine,状态机,状态流转
event,事件
listener,listen,observer,watch,监听,观察者
callback,webhook,回调
hook,钩子
async,asynchronous,异步,非同步
concurrent,concurrency,parallel,simultaneous,at once,same time,together~,并发,并行,同时,一起~
serial,sequential,串行
thread,线程,执行绪
process,进程
coroutine,goroutine,协程
pool,池
lock,mutex,锁,加锁,互斥
optimistic,乐观锁
pessimistic,悲观锁
atomic,原子
queue,队列,排队,伫列
stack,栈
stack trace,stacktrace,traceback,backtrace,堆栈,调用栈
heap,堆内存
memory,ram,内存,记忆体
garbage collection,gc,垃圾回收
buffer,缓冲
stream,streaming,流式
chunk,multipart,分块,分片,切片,分段
cache,memoize,缓存,快取
invalidate,evict,失效,淘汰,驱逐
stampede,thundering herd,dogpile,击穿,雪崩,惊群
warm up,warmup,preload,prefetch,预热,预加载,预取
lazy,on demand,懒加载,按需,延迟加载,惰性
performance,perf,speed~,性能,效能,速度~
throughput,qps,tps,吞吐
cpu,processor,处理器
file,文件,档案
folder,directory,dir,目录,文件夹,资料夹
path,路径
symlink,symbolic link,软链接,符号链接
handle,descriptor,句柄,描述符
script,脚本
command,cli,command line,命令,指令
terminal,console,shell,终端,控制台
config,configuration,configure,setting,option,preference,配置,设置,设定,选项
environment variable,env,环境变量
flag,toggle,switch,开关
hardcode,hard code,硬编码,写死
threshold,阈值,门槛,临界
priority,优先级
weight,权重
context,上下文
lifecycle,生命周期
inject,injection,注入
middleware,interceptor,中间件,拦截器
wrapper,wrap,encapsulate,封装,包装
mapping,map,映射
metadata,元数据
case sensitive,case insensitive,uppercase,lowercase,capital,casing,大小写,大写,小写
whitespace,space,空格,空白
newline,line ending,line break,crlf,换行
prefix,前缀
suffix,后缀
length,长度
size,大小,体积,尺寸
boundary,edge case,边界
`;
