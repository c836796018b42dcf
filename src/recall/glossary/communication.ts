export const communication = `
notify,notification,alert,通知,提醒,推送
push,推送
remind,reminder,提醒
email,mail,邮件,邮箱,发信,封~
sms,text message,短信,简讯
phone number,mobile number,phone,手机号,电话,号码
bounce,退信
unsubscribe,opt out,退订,取消订阅
inbox,收件箱,站内信
unread,badge,red dot,未读,角标,红点
read receipt,已读
chat,conversation,im,dm,direct message,聊天,对话,私信
meeting,conference,会议
contact,friend,联系人,好友,通讯录
follow,follower,关注,粉丝
favorite,favourite,bookmark,wishlist,收藏,书签
upvote,点赞
post,article,blog,帖子,文章,博客
content,内容
author,作者
moderate,moderation,abusive,profanity,offensive,内容审核,敏感词,辱骂,骂人,脏话,违规,违禁,举报
invite,invitation,referral,邀请
profile,个人资料,个人主页
name,nickname,username,名字,名称,姓名,昵称,用户名
attachment,附件
note,memo,remark,笔记,备注
collaborate,collaboration,协作,协同
spreadsheet,excel,xlsx,csv,表格
report,报表,报告
analytics,statistics,stats,统计,分析
tracking,instrumentation,analytics,埋点,打点,上报
funnel,漏斗
churn,流失
dau,mau,active user,日活,月活,活跃用户
feedback,反馈
survey,questionnaire,问卷,调查
advert,advertisement,ad,广告
trash,recycle bin,回收站
history,历史
owner,ownership,负责人,所有者,归属
public,公开
private,internal~,私有,私密,私下
time zone,timezone,utc,tz,时区
daylight saving,dst,clock change,summer time,夏令时,冬令时
timestamp,时间戳
clock,ntp,时钟,对时,系统时间,机器时间,服务器时间
date,日期
calendar,日历,日程
recurring,recurrence,周期性,重复日程
leap,闰
holiday,day off,节假日,假期,放假,过节,假日,调休,长假
weekend,saturday,sunday,周末,周六,周日
weekday,business day,workday,工作日
business hours,office hours,working hours,工作时间,营业时间,上班,下班
midnight,overnight,nightly,night,凌晨,半夜,夜里,夜间,零点,午夜
morning,早上,上午,早晨
daily,every day,每天,每日
yearly,annual,whole year,全年,整年,年度,每年
weekly,每周
monthly,每月,月度
hour,小时,钟头
minute,分钟
second,秒
millisecond,ms,毫秒
duration,how long,时长,多久,多长时间
interval,frequency,how often,间隔,频率,多久一次
countdown,倒计时
percent,percentage,ratio,proportion,百分比,比例,占比
average,平均,均值
unit,单位
range,scope,范围,区间
overseas,abroad,international,foreign,海外,国外,境外,跨境
country,国家
city,城市
child,kid,孩子,儿童,小孩
`;
