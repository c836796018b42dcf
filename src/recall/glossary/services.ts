export const services = `
server,host,machine,box~,服务器,服务端,伺服器,主机,机器
backend,back end,后端,服务端
client,客户端
service,microservice,服务,微服务
api,endpoint,interface,接口,介面
request,请求
response,reply,响应,返回,应答
header,请求头,响应头,头部
payload,body,报文,请求体,载荷
status code,error code,状态码,错误码
protocol,协议
network,internet,网络,网路
connect,connection,连接,连线,连不上,连上
reconnect,重连
websocket,long connection,长连接
heartbeat,keepalive,keep alive,ping,心跳,保活
handshake,握手
poll,polling,轮询
port,端口
domain,hostname,dns,域名
url,link,链接,网址,连结
redirect,重定向,跳转
route,router,routing,路由
proxy,代理
gateway,网关
load balancer,load balance,负载均衡
cors,cross origin,跨域
bandwidth,带宽
traffic,workload,load~,流量,负载,请求量,访问量
packet,数据包,丢包
offline,no signal,airplane mode,flight mode,connectivity,离线,断网,脱机,没网,无网络,飞行模式,没信号
weak network,poor connection,bad wifi,bad connection,patchy,spotty,弱网,信号差,信号不好,网不好,网络差,网差
firewall,防火墙
upstream,上游
downstream,下游
third party,vendor,provider,supplier,partner,external,第三方,供应商,厂商,服务商,三方,外部
rate limit,ratelimit,throttle,too many requests,429,too often,限流,限速,频控,节流,频率限制,被限,太频繁,防刷
circuit breaker,breaker,cascading,drag down,熔断,断路器,拖垮,连累,雪崩
backoff,back off,退避
idempotent,idempotency,exactly once,幂等
distributed,分布式
cluster,集群,丛集
node,节点
leader,primary,master,主库,主节点
replica,replication,follower,standby,从库,副本,主从,备库,只读库,只读副本
failover,fail over,故障转移,主从切换,容灾
high availability,高可用
message,msg,消息,讯息
message queue,mq,broker,消息队列
consumer,consume,消费
producer,生产者
subscribe,subscription,订阅
broadcast,fan out,fanout,广播,扇出
dead letter,dlq,死信
outbox,本地消息表,发件箱
compensate,saga,补偿
replay,回放,重放
job,task,worker,任务,作业
cron,scheduled,scheduler,timer,periodic,定时,调度,排程,周期,定期,到点
background,后台,异步~
database,db,数据库,资料库,库~
data,数据,资料
table,数据表,表格,建表,表~
row,行数,记录数
schema,ddl,alter table,表结构,加字段,改表
index,indexing,索引
primary key,主键
foreign key,外键
constraint,约束
transaction,事务,交易
rollback,roll back,revert,回滚,回退,退回去,撤回
migrate,migration,迁移,搬迁
backfill,回填,补数据,刷数据
shard,partition,分片,分库,分表,分区
join,联表,关联查询,连表
full scan,table scan,seq scan,全表扫描
explain,query plan,执行计划
paginate,pagination,paging,分页,翻页,翻到,往后翻,下一页,页码,跳页
cursor,keyset,游标,光标
insert,插入
soft delete,软删除,逻辑删除
backup,back up,备份
snapshot,快照
aggregate,rollup,summarize,聚合,汇总
warehouse,数仓,数据仓库,仓库
pipeline,etl,流水线,管道,管线
metric definition,口径,指标定义
lineage,血缘,依赖图
disk,drive,volume,磁盘,硬盘,磁碟
bucket,object storage,oss,s3,对象存储,存储桶
tenant,multitenant,租户
full text,全文
tokenizer,tokenize,analyzer,segmentation,分词
synonym,同义词
relevance,相关性,相关度
autocomplete,typeahead,suggestion,自动补全,联想
`;
