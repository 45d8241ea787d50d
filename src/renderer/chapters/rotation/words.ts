export const titles = {
  optimal: { en: 'The best encoder only rotates the latent space', zh: '最优编码器只是把潜空间旋转了一下' },
  mirror: { en: 'A mirror image aligns just as well as a rotation', zh: '镜像与旋转对齐得一样好' },
  aligned: { en: 'Undo one fitted rotation, and every point is home', zh: '撤销拟合出的旋转，每个点都回到原位' },
  notAligned: { en: 'No rotation can bring this map home', zh: '任何旋转都无法把这个映射还原' },
  scrambled: {
    en: 'Gaussian output is not enough: scrambling raises the loss',
    zh: '仅有高斯输出还不够：打乱会抬高损失',
  },
  nonlinear: { en: 'Any nonlinear part raises the alignment loss', zh: '任何非线性成分都会抬高对齐损失' },
  inadmissible: { en: 'This map breaks the Gaussian constraint', zh: '这个映射违反了高斯约束' },
  learned: { en: 'The trained encoder has found a rotation', zh: '训练得到的编码器找到了一个旋转' },
  pending: { en: 'What does this map do to the latent space?', zh: '这个映射对潜空间做了什么？' },
  quiz: { en: 'Both clouds are Gaussian. Is this map linear?', zh: '两团点云都是高斯的。这个映射是线性的吗？' },
}

export const words = {
  decay: { en: 'Higher degrees lose more in one step:', zh: '阶数越高，一步损失越多：' },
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
  explanation: {
    en: 'A dot has the same colour in both clouds. One OU step keeps ρ of a linear function and less of anything else, so among maps with Gaussian output a rotation keeps pairs closest. Drag the right cloud to turn Q, the left one to move the camera.',
    zh: '同一个点在两团点云中颜色相同。一步 OU 转移保留线性函数的 ρ 倍，其他成分保留得更少；因此在输出为高斯的映射中，旋转让样本对靠得最近。拖动右侧点云转动 Q，拖动左侧点云移动相机。',
  },
}
