export const business = `
user,customer,client~,people~,用户,客户,顾客,使用者
buyer,shopper,买家,消费者
merchant,seller,商家,商户,卖家
shop,store,店铺,门店,商店
member,membership,vip,premium,pro,subscriber,会员,成员
guest,visitor,anonymous,游客,访客
employee,staff,员工,职员,人员
manager,management,boss,executive,老板,领导,管理层,主管
onboard,new hire,newcomer,joiner,入职,新人,新同事
offboard,leaver,former,resign,离职,离开公司
team,团队
organization,organisation,company,enterprise,组织,公司,企业
department,部门
support,customer service,helpdesk,客服
ticket,工单,门票
product,goods,item,sku,商品,产品,货品
catalog,category,类目,分类,品类
order,purchase,订单,下单,购买
cart,basket,购物车
checkout,结账,结算,收银台
pay,payment,支付,付款,付钱,缴费,给钱,交钱
unpaid,未支付,待支付,未付款,待付款,没付
charge,debit,deduct,bill~,扣款,扣费,扣减,扣钱,收费,收钱,扣了
refund,money back,chargeback,reimburse,退款,退钱,退费,退回
return,退货,退回
after sales,售后
price,pricing,价格,定价,单价,售价,价钱
amount,money,金额,钱,款~
cent,penny,一分钱,几分钱,分钱
total,sum,总额,合计,总价,总数
fee,commission,手续费,佣金,费率
tax,vat,税
invoice,发票,开票
receipt,收据,小票,回执
bill,billing,statement,账单,计费
reconcile,reconciliation,对账,核对
settle,settlement,payout,结算,清算,打款,分账
ledger,accounting,bookkeeping,账本,记账,入账,台账,账务
finance,financial,财务,金融
balance,余额
wallet,钱包
top up,topup,recharge,deposit,充值,押金,定金
withdraw,提现,取款
transfer,转账,传输,转移
bank,银行
credit card,bank card,信用卡,银行卡
currency,币种,货币,外币
exchange rate,fx,forex,汇率
dollar,usd,美元
yuan,rmb,cny,人民币
loan,贷款,借款
interest,利息,利率
installment,instalment,分期
overdue,arrears,逾期,欠费
budget,预算
revenue,income,sales,收入,营收,销售额
salary,payroll,wage,工资,薪资
expense,reimburse,报销,支出
wechat,weixin,微信
alipay,支付宝
channel,渠道,通道,频道
coupon,voucher,promo code,优惠券,券,代金券,优惠码,红包
discount,折扣,优惠,打折,满减
promotion,campaign,sale,促销,活动,营销,大促
flash sale,seckill,秒杀,抢购
points,loyalty,积分
reward,bonus,奖励
gift,赠品,礼品,礼物
lottery,raffle,抽奖
redeem,兑换,核销
trial,试用
plan,tier,套餐
stock,inventory,库存,存货
oversell,oversold,overbook,超卖,多卖,超订,超售
sold out,out of stock,售罄,缺货,卖完,无货
shipping,shipment,delivery,logistics,fulfillment,发货,物流,配送,快递,履约
freight,postage,shipping fee,shipping cost,运费,邮费,包邮
parcel,包裹
courier,rider,carrier,骑手,快递员,承运商
driver,司机
vehicle,car,truck,车辆,汽车,货车
trip,journey,travel,行程,旅行,出行
route,路线,线路
flight,航班
hotel,酒店
seat,座位
address,地址
booking,book,appointment,reservation,预约,预订,挂号,约号,约满,约完,能约,约上
waitlist,waiting list,候补,等位,排号
no show,absent,爽约,放鸽子,缺席,失约
slot,时段,号源,档期
shift,roster,timetable,schedule,排班,班次,时间表,课表
attendance,check in,clock in,考勤,打卡,签到
contract,agreement,合同,协议
patient,患者,病人
doctor,physician,医生
hospital,clinic,医院,诊所,门诊
prescription,medication,medicine,drug,处方,药品,用药
medical record,病历
student,learner,pupil,学生,学员
teacher,instructor,tutor,老师,教师,讲师
school,学校
course,lesson,class,课程,课时
exam,quiz,考试,测验
homework,assignment,作业
score,grade,rating,分数,成绩,评分,打分
restaurant,餐厅,饭店,餐馆
`;
