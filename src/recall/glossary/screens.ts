export const screens = `
frontend,front end,前端
ui,user interface,界面
page,screen,页面,网页
home page,homepage,landing page,首页,主页,落地页
first paint,first screen,lcp,首屏
browser,浏览器
website,site,网站,站点
app,application,应用,程序,软件,软体
mini program,miniprogram,小程序
mobile,phone,smartphone,手机,移动端
tablet,ipad,平板
desktop,pc,computer,laptop,桌面,电脑,笔记本
android,安卓
ios,iphone,apple,苹果
app store,应用商店,应用市场,上架
native,原生
device,设备,机型,装置
low end,cheap phone,old phone,低端,老手机,千元机,旧手机
screen,monitor,display,屏幕,显示器,萤幕
window,窗口,视窗
dialog,modal,popup,overlay,弹窗,对话框,弹框,弹层,浮层,蒙层
toast,tooltip,hint,提示
menu,菜单,选单
dropdown,picker,下拉,选择器
sidebar,drawer,侧边栏,侧栏,抽屉
toolbar,工具栏
tab,标签页,页签,选项卡
navigation,navigate,navbar,导航
go back,back button,back navigation,返回键,后退,返回~
button,按钮,按键
form,表单
input,text box,typing,输入,打字,填写
checkbox,tick,复选框,勾选
editor,编辑器
rich text,wysiwyg,富文本
draft,草稿
list,feed,列表,信息流
detail,详情,明细
card,卡片
carousel,banner,轮播,横幅
chart,graph,plot,图表,曲线
icon,图标
avatar,profile picture,profile photo,头像
thumbnail,缩略图
image,picture,photo,pic,图片,照片,图像,相片,图~
album,gallery,相册,图库
screenshot,截图,截屏
crop,裁剪
watermark,水印
font,typeface,字体,字号
text,wording,label~,copy~,文字,文本,文案
title,heading,标题
color,colour,颜色,配色,色彩
theme,skin,主题,皮肤
dark mode,dark theme,night mode,night theme,深色,暗色,暗黑,夜间模式,黑暗模式
contrast,对比度
transparent,opacity,alpha,透明
style,css,stylesheet,样式
layout,布局,排版
responsive,响应式,自适应
width,宽度
height,高度
margin,padding,spacing,边距,间距
align,对齐
notch,safe area,刘海,安全区
landscape,orientation,横屏
portrait,竖屏
fullscreen,full screen,全屏
zoom,resize,scale,pinch,缩放,放大
scroll,滚动,滑动,下滑,往下刷,上拉,划动
virtual list,virtualize,windowing,虚拟列表,虚拟滚动
drag,拖拽,拖动
click,tap,press,点击,单击,按下,点了,点~,按了
hover,悬停
swipe,gesture,手势,滑动
touch,触摸,触控
focus,焦点,聚焦,对焦
keyboard,键盘,输入法
enter key,return key,回车
shortcut,hotkey,快捷键
mouse,鼠标,滑鼠
ime,input method,composition,candidate,输入法,选词,候选词
clipboard,剪贴板
debounce,防抖
animation,animate,transition,动画,动效,过渡
spinner,loading,skeleton,加载中,转圈,骨架屏,转菊花
progress bar,进度条
placeholder,占位
highlight,高亮
collapse,fold,折叠,收起
expand,展开
render,draw,paint,渲染,绘制
ssr,server side rendering,服务端渲染
hydrate,hydration,水合
accessibility,a11y,screen reader,无障碍,读屏,屏幕阅读器
i18n,internationalization,localization,localisation,locale,multilingual,国际化,本地化,多语言
translate,translation,翻译,译文
language,语言
chinese,cjk,中文,汉字
english,英文,英语
japanese,日文,日语
arabic,rtl,阿拉伯
pinyin,拼音
emoji,表情
cold start,launch time,startup time,冷启动,启动慢,启动速度,启动耗时
splash,启动页,闪屏
foreground,前台
deep link,deeplink,universal link,深链,唤起
onboarding,tutorial,引导,新手教程
camera,相机,摄像头,拍照
qr,qrcode,二维码
barcode,条码,条形码
fingerprint,biometric,指纹,生物识别
location,gps,geolocation,position,定位,位置
map,地图
coordinate,latitude,longitude,坐标,经纬度
geofence,围栏
distance,mileage,kilometer,距离,里程,公里
`;
