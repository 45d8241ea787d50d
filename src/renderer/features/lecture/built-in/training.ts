import { checkpointSteps } from '@shared/learning/run'
import { defaultTraining } from '@shared/learning/settings'
import { builtInSlide } from './slide'

const chapter = 'learn'

export const training = [
  builtInSlide({
    minutes: 1,
    title: { en: 'Now for real', zh: '现在来真的' },
    notes: {
      en: 'So far we built every map by hand. This network sees only the middle cloud, in pairs. It knows nothing of z, of spirals or of Hermite polynomials, and its output starts as a crumpled mess. Ask for predictions before you click.',
      zh: '到目前为止，每个映射都是我们手工构造的。这个网络只能看到中间那团点云，而且是成对地看。它不知道 z，不知道螺旋，也不知道 Hermite 多项式，起初的输出是皱巴巴的一团。翻页之前先请大家预测。',
    },
    chapter,
  }),
  builtInSlide({
    minutes: 1,
    title: { en: 'Training, live', zh: '现场训练' },
    notes: {
      en: 'Nothing here was prepared: this computer trains the network from scratch, in a few seconds. Watch the spectrum drain into degree 1 as the colours unwind. Press Q for another seed: a different Q, perhaps a mirror.',
      zh: '这里没有任何事先准备：这台电脑用几秒钟从零开始训练网络。看颜色一点点解开，谱一点点流进一阶。按 Q 换一个种子：会得到另一个 Q，也可能是镜像。',
    },
    chapter,
    plays: true,
  }),
  builtInSlide({
    minutes: 1,
    title: { en: 'What it found', zh: '它找到了什么' },
    notes: {
      en: 'Fit one orthogonal matrix and undo it: the right cloud is now the left one, colour for colour. Nearly all the weight is at degree 1, the loss is on its floor, and the error is under its bound. The bound breaks off wherever h was off centre, since the theorem says nothing there.',
      zh: '拟合一个正交矩阵并把它撤销：右边的点云现在就是左边那团，颜色一一对应。几乎所有权重都在一阶，损失落在下界上，误差在上界之下。h 偏离中心的那几段没有画上界，因为定理在那里不适用。',
    },
    chapter,
    step: checkpointSteps(defaultTraining.steps).length - 1,
    settings: { aligned: 1 },
  }),
  builtInSlide({
    minutes: 1,
    title: { en: 'And it undoes the twist', zh: '它也能解开扭转' },
    notes: {
      en: 'We end where we began. The observations are cloud B, already perfectly Gaussian. The constraint finds no fault with them: it is the alignment that tells the network that something is wrong, and it finds the way back to z, up to a rotation or a mirror. Slow features of a Gaussian world are linear; the constraint makes them orthogonal.',
      zh: '最后回到开头。这里的观测就是点云 B，它本来就是完美的高斯分布。约束挑不出任何毛病，是对齐在告诉网络“哪里不对”；网络由此找回了 z，至多差一个旋转或镜像。高斯世界里最慢的特征是线性的，约束再让它们彼此正交。',
    },
    chapter,
    settings: { training: { ...defaultTraining, mixing: { kind: 'twist' } } },
    plays: true,
  }),
]
