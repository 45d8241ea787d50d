import { statements } from '../../../chapters/proof/statements'
import { builtInSlide, twist, untwisted } from './slide'

const shear = { kind: 'shear', dimension: 3, scale: 1.3, shear: 0.7 } as const

const stepNotes = [
  {
    en: 'We have seen every part of the proof; now put them in order. Expand one coordinate of h. The constraint gives zero mean and unit variance, so the weights form a probability distribution over degrees.',
    zh: '证明的每个部件我们都见过了，现在把它们按顺序排好。先展开 h 的一个坐标。约束给出零均值和单位方差，所以各权重构成一个关于阶数的概率分布。',
  },
  {
    en: 'One step takes its toll on each degree, shown in red. What remains, added up, is the correlation.',
    zh: '一步转移让每一阶都付出代价，即图中红色的部分。剩下的部分加起来，就是相关系数。',
  },
  {
    en: 'Even a linear function loses something. The red is now only the extra loss, and degree 1 has none. This is where we need ρ strictly between 0 and 1.',
    zh: '即使是线性函数也会有损失。现在红色只表示多出来的那部分损失，一阶没有红色。正是在这里，我们需要 ρ 严格介于 0 和 1 之间。',
  },
  {
    en: 'Add the coordinates. The twist leaves its third coordinate alone, so that one pays the minimum; the other two pay extra, and nothing can refund it.',
    zh: '把各坐标加起来。扭转没有改动第三个坐标，所以它只付最低的代价；另外两个要多付，而且没有任何办法抵消。',
  },
  {
    en: 'At the floor, every coordinate is pure degree 1, which means linear. The twist is far above the floor, and its points are far from the line.',
    zh: '在下界处，每个坐标都只含一阶成分，也就是线性的。扭转远在下界之上，它的散点也远离直线。',
  },
  {
    en: 'A linear map, such as this shear, sends the round cloud to an ellipsoid. Ask which assumption we have not yet used in full.',
    zh: '线性映射（比如这个错切）把圆的点云变成椭球。问问大家：还有哪条假设没有用足？',
  },
]

const steps = stepNotes.map((notes, i) =>
  builtInSlide({
    minutes: 1,
    title: { en: `Proof ${i + 1}: ${statements[i].name.en}`, zh: `证明 ${i + 1}：${statements[i].name.zh}` },
    notes,
    chapter: 'proof',
    map: i < 5 ? twist : shear,
    settings: { proofStep: i + 1 },
  }),
)

export const proof = [
  ...steps.slice(0, 5),
  builtInSlide({
    minutes: 1,
    title: { en: 'Down to the floor', zh: '降到下界' },
    notes: {
      en: 'As the higher degrees empty, the scatter closes onto the line. All that is left of the map is a matrix.',
      zh: '高阶的权重清空之后，散点就收拢到直线上。整个映射只剩下一个矩阵。',
    },
    chapter: 'proof',
    map: untwisted,
    settings: { proofStep: 5 },
  }),
  steps[5],
  builtInSlide({
    minutes: 1,
    title: { en: 'The ellipsoid must be round', zh: '椭球必须是圆的' },
    notes: {
      en: 'Use the constraint one last time. The covariance is the identity, so the ellipsoid is the unit sphere and the matrix is orthogonal. That ends the proof.',
      zh: '最后再用一次约束。协方差是单位阵，所以椭球就是单位球面，矩阵是正交的。证毕。',
    },
    chapter: 'proof',
    map: shear,
    settings: { proofStep: 6, whitened: 1 },
  }),
  builtInSlide({
    minutes: 1,
    title: { en: 'The floor', zh: '下界' },
    notes: {
      en: 'The theorem in one picture. The lamps are green all along this curve, so the constraint has no opinion. The loss has, and it touches the floor once.',
      zh: '一张图概括整个定理。沿着这条曲线，三盏灯始终是绿的，约束对此没有偏好。损失却有偏好，而且只触及下界一次。',
    },
    chapter: 'proof',
    map: twist,
    settings: { view: 'floor' },
  }),
  builtInSlide({
    minutes: 2,
    title: { en: 'What “identifiable” means', zh: '“可识别”是什么意思' },
    notes: {
      en: 'We did not get z itself, nor its axes in some order. We got z up to a rotation or a mirror, and the first three losses show that no more is possible: they tie. What survives is all of the geometry, every length and angle.',
      zh: '我们没有得到 z 本身，也没有得到换了顺序的坐标轴，而是得到了只差一个旋转或镜像的 z。前三个损失完全并列，说明不可能做得更好。保留下来的是全部几何：每一个长度和角度。',
    },
    chapter: 'proof',
    settings: { view: 'kinds' },
    panels: { reveal: [['exact'], ['permutation'], ['rotation'], ['nonlinear']] },
  }),
  builtInSlide({
    minutes: 1,
    title: { en: 'What the machine checked', zh: '机器验证了什么' },
    notes: {
      en: 'You may hear that this is verified in Lean. Steps 3 and 4 are. The others enter as assumptions there, and rest on their paper proofs.',
      zh: '你可能听说这个定理经过了 Lean 验证。确切地说，验证的是第 3、4 步；其余各步在那里是作为假设引入的，依靠的是纸面证明。',
    },
    chapter: 'proof',
    settings: { view: 'lean' },
  }),
]
