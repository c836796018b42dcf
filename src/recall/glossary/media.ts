export const media = `
video,视频,影片
audio,sound,音频,声音,音效
voice,speech,announcement,语音,播报
music,song,音乐,歌曲,歌
microphone,mic,麦克风
speaker,扬声器,喇叭
headphone,earphone,headset,耳机
volume,loudness,音量,响度
mute,silent,静音,无声,没声音
echo,回声
play,playback,播放
player,播放器,玩家
recording,录制,录音,录像
live stream,livestream,直播
subtitle,caption,字幕
transcode,转码
bitrate,码率
resolution,分辨率,清晰度,解析度
quality,质量,画质,品质
frame,帧
frame rate,framerate,fps,帧率
pixel,像素
game,游戏
engine,引擎
level,stage,关卡,等级
scene,场景
character,hero,角色
enemy,monster,敌人,怪物
weapon,武器
skill,ability,技能
damage,伤害
combat,battle,战斗
item,loot,道具,物品,掉落
inventory,backpack,背包
quest,mission,任务
achievement,badge,成就,徽章
leaderboard,ranking,排行榜,榜单,排名,榜~
save file,savegame,存档
spawn,respawn,出生,刷怪,复活
multiplayer,联机,多人
matchmaking,匹配
lobby,room,大厅,房间
cheat,fake~,作弊,外挂,开挂,刷榜,刷分,造假
gamepad,controller,joystick,手柄,摇杆,控制器
physics,物理
collision,collider,碰撞
tunneling,clip through,穿模,穿墙,穿透
pathfinding,navmesh,寻路
terrain,地形
texture,贴图,纹理
material,材质
shader,着色器
mesh,网格
vertex,顶点
sprite,atlas,精灵,图集
particle,vfx,effect,粒子,特效
light,lighting,光照,灯光
shadow,阴影
bake,烘焙
bone,rig,骨骼
cull,剔除
interpolate,lerp,插值
asset,resource,资源,素材,资产
gpu,graphics card,显卡
vram,显存
model,模型
train,training,训练
inference,推理
fine tune,finetune,微调
dataset,corpus,数据集,语料
annotate,labeling,labelling,标注
feature,特征
embedding,vector,向量,嵌入
similar,similarity,相似
classify,classifier,分类
cluster,聚类
recommend,recommendation,推荐
recall,召回
rerank,重排
evaluate,eval,评估,评测
experiment,ab test,实验
overfit,过拟合
gradient,梯度,渐变
learning rate,学习率
converge,收敛
checkpoint,检查点,断点
quantize,量化
normalize,normalise,归一化,标准化,规范化
outlier,anomaly,异常值,离群
llm,language model,大模型,语言模型
prompt,提示词
hallucinate,幻觉,编造
agent,智能体
ocr,文字识别
hardware,硬件,硬体
firmware,固件,韧体
ota,over the air,空中升级,远程升级
flash,烧录,闪存,刷机
bootloader,引导程序
brick,变砖
driver,驱动
chip,mcu,芯片,单片机
board,pcb,主板,电路板,板子
sensor,传感器
calibrate,校准,标定
watchdog,看门狗
interrupt,中断
serial port,uart,串口
bus,总线
bluetooth,ble,蓝牙
pair,provision,配对,配网
wifi,wireless,无线
signal,信号
battery,电池,电量,续航
power,drain,battery,功耗,耗电,电源,省电,费电,掉电
power loss,power cut,断电,掉电,停电
charger,charging,充电
voltage,电压
sleep,standby,idle,休眠,睡眠,待机,空闲
wake,wakeup,唤醒
temperature,温度
humidity,湿度
motor,电机,马达
telemetry,遥测,上报
`;
