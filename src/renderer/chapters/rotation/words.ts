export const words = {
  decay: { en: 'Higher degrees lose more in one step:', zh: '阶数越高，一步损失越多：' },
  noDecay: { en: 'All degrees fare alike at this $\\rho$:', zh: '在这个 $\\rho$ 下各阶没有差别：' },
  fitted: { en: 'fitted to the two clouds', zh: '由两团点云拟合' },
  turnHint: { en: 'Drag to turn $Q$', zh: '拖动以转动 $Q$' },
  cameraHint: { en: 'Drag to move the camera', zh: '拖动以移动相机' },
  turnGrip: {
    en: 'Cloud h: arrow keys turn Q, with Shift the camera',
    zh: '点云 h：方向键转动 Q，按住 Shift 移动相机',
  },
  vertex: (name: string) => ({ en: `Vertex ${name}: arrow keys move it`, zh: `顶点 ${name}：方向键移动` }),
  mirror: { en: 'Mirror', zh: '镜像' },
  randomQ: { en: 'Random Q', zh: '随机 Q' },
  turning: { en: 'A turning Q', zh: '转动的 Q' },
  coloured: { en: 'Colour by z', zh: '按 z 着色' },
  triangle: { en: 'Triangle', zh: '三角形' },
  marked: { en: 'Mark a dot and its twin', zh: '标记一对对应点' },
  quiz: { en: 'Quiz: hide the answer', zh: '提问：隐藏答案' },
  longitude: { en: 'Axis longitude', zh: '转轴经度' },
  latitude: { en: 'Axis latitude', zh: '转轴纬度' },
  answer: { en: 'Show the answer', zh: '揭晓答案' },
}

export const explanations = {
  theorem: {
    en: 'A dot has the same colour in both clouds. For ρ strictly between 0 and 1, one OU step keeps ρ of a linear function and less of anything else, so among maps with standard Gaussian output the rotations and mirrors keep pairs closest. Each bar is filled by the share of this map’s variance that has that degree.',
    zh: '同一个点在两团点云中颜色相同。当 ρ 严格介于 0 和 1 之间时，一步 OU 转移保留线性函数的 ρ 倍，其他成分保留得更少；因此在输出为标准高斯的映射中，旋转和镜像让样本对靠得最近。每根柱子填色的比例，是此映射的方差在该阶所占的份额。',
  },
  turning: { en: ' Drag the cloud of h to turn Q.', zh: '拖动点云 h 可以转动 Q。' },
  quiz: {
    en: 'One cloud is the latent z, and the other is what a hidden map makes of it. The lamps check only that the output is a standard Gaussian.',
    zh: '一团点云是潜变量 z，另一团是它经过一个隐藏映射的结果。三盏灯只检验输出是否为标准高斯分布。',
  },
}
