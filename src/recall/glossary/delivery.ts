export const delivery = `
build,ci,构建,打包,建置
compile,compiler,编译
bundle,packaging,打包,包体
artifact,产物,制品
deploy,deployment,rollout,部署,上线,发版,发布
release,publish,ship,rollout,go live,deploy,push~,发布,发版,上线,发新版,发完版
canary,gradual rollout,staged rollout,灰度,金丝雀,小流量,放量,小部分,部分用户
blue green,蓝绿
rolling,滚动
hotfix,patch,补丁,热修复
hot reload,hmr,hot update,热更新,热重载,热加载,热更
production,prod,生产,线上,正式环境
staging,preprod,sandbox,test environment,预发,测试环境,联调环境
environment,环境
ci,continuous integration,pipeline,checks~,github actions,jenkins,持续集成,流水线
container,docker,容器
image,镜像
mirror,镜像源
kubernetes,k8s
virtual machine,vm,虚拟机
cloud,云端,云服务
region,zone,datacenter,data center,机房,地域,可用区
scale,autoscale,capacity,扩容,缩容,伸缩,容量
health check,healthcheck,probe,readiness,liveness,健康检查,探针
monitor,observability,监控,可观测,盯着
alert,alarm,pager,paged,告警,报警,警报,叫醒,吵醒
metric,指标
log,logging,logger,日志
trace,tracing,链路,追踪,跟踪
sample,sampling,采样,抽样,样本
rotate,rotation,轮转,轮换,旋转
dashboard,看板,仪表盘,大盘,面板
on call,oncall,值班
postmortem,retrospective,复盘
profile,profiler,flame graph,性能分析,火焰图
benchmark,基准
load test,stress test,压测,压力测试
test,testing,测试,用例
unit test,单测,单元测试
integration,integrate,集成,联调,对接,接入
end to end,e2e,端到端
smoke,冒烟
mock,stub,fake,打桩,模拟,桩
fixture,seed,test data,测试数据,种子
assert,assertion,断言
coverage,覆盖率
acceptance,验收
lint,linter,static analysis,静态检查,代码检查
review,评审,审查,审核
repository,repo,git,仓库,代码库
branch,分支
commit,checked in,pushed,提交
rebase,变基
pull request,merge request,pr,合并请求
tag,label,标签,标记
changelog,release note,更新日志,变更日志
document,documentation,doc,readme,文档
license,licence,许可,授权协议
open source,开源
requirement,spec,需求
feature,功能,特性
plan,approach,solution,方案,做法,计划
workflow,flow,procedure,流程,工作流
platform,平台
operating system,os,操作系统
kernel,内核
security,secure,安全
vulnerability,exploit,cve,漏洞
attack,attacker,malicious,攻击,恶意
login,log in,sign in,signin,logon,登录,登入,登陆,登不上,登进
logout,log out,sign out,kick out,signed out,登出,退出登录,注销,踢下线,掉登录,被踢,掉线,重新登录
close account,delete account,account deletion,deactivate,销号,注销,删号
register,registration,signup,sign up,注册
auth,authenticate,authentication,认证,鉴权,身份验证
authorize,authorization,permission,privilege,access control,acl,rbac,权限,授权,越权,鉴权,提权
role,角色
admin,administrator,管理员,管理后台
account,login~,账号,账户,帐号,帐户,号~
password,passphrase,密码,口令
token,jwt,令牌
credential,secret,key,api key,access key,密钥,秘钥,凭证,凭据,金钥
session,会话,登录态
renew,renewal,续期,续费,续订,续签
revoke,吊销,撤销,收回
sso,single sign on,单点登录
mfa,2fa,two factor,双因素,二次验证
captcha,otp,verification code,验证码,滑块,人机验证
certificate,cert,tls,ssl,https,证书,凭证
signature,sign,签名,验签,加签
encrypt,encryption,cipher,加密,密文
decrypt,解密
plaintext,plain text,cleartext,明文,裸奔
mask,redact,anonymize,scrub,obfuscate,脱敏,打码,掩码,匿名,星号,遮掩,隐去
sensitive,pii,privacy,personal data,personal detail,personal information,敏感,隐私,个人信息,个人资料,身份证
sanitize,sanitise,xss,script injection,净化,跨站脚本,脚本注入
forge,spoof,tamper,伪造,篡改,冒充
allowlist,whitelist,白名单
blocklist,blacklist,denylist,黑名单,拉黑
audit,trail,审计,留痕,操作记录
compliance,regulation,gdpr,合规,监管
fraud,abuse,risk control,fraudster,scam,风控,欺诈,薅羊毛,刷单,盗刷,滥用,羊毛,黑产,狂刷,被刷,恶意,骗~
bot,crawler,scraper,spider,automated~,爬虫,机器人,抓取
spam,junk,垃圾邮件,垃圾箱,骚扰
`;
