import { builtInSlide, twist } from './slide'

export const decay = [
  builtInSlide({
    minutes: 3,
    title: { en: 'Where pairs come from', zh: '样本对从哪里来' },
    notes: {
      en: 'Picture a particle on a spring, shaken by noise. A cluster released off-centre drifts home and spreads until it is the standard Gaussian. A positive pair is two looks at one particle: shrink z by ρ, then add just enough noise to restore the variance. Read the three charts: the law stays put, the pair correlates at ρ, and the noise does not depend on where we are.',
      zh: '想象一个拴在弹簧上、又被噪声摇动的粒子。从偏离中心处释放的一群粒子，会一边漂回原点一边散开，最终成为标准高斯分布。正样本对就是对同一个粒子看两次：先把 z 缩小为 ρ 倍，再加上恰好补足方差的噪声。看下面三张图：分布不变，相关系数为 ρ，噪声与所处位置无关。',
    },
    chapter: 'ou',
    panels: { reveal: [['cluster'], ['step'], ['histogram'], ['covariance'], ['residual']] },
    plays: true,
  }),
  builtInSlide({
    minutes: 1,
    title: { en: 'A trap: two children', zh: '一个陷阱：两个子样本' },
    notes: {
      en: 'Training code often makes two noisy views of one z. Those are two steps apart, so they correlate at ρ squared: 0.81 here, not 0.9. Everything today holds for them too, with ρ squared in place of ρ.',
      zh: '训练代码常常从同一个 z 生成两个带噪视图。它们相隔两步，所以相关系数是 ρ 的平方：这里是 0.81，而不是 0.9。今天的所有结论对它们同样成立，只需把 ρ 换成 ρ 的平方。',
    },
    chapter: 'ou',
    step: 8,
    settings: { pairing: 'siblings' },
  }),
  builtInSlide({
    minutes: 3,
    title: { en: 'The shapes that survive', zh: '能保持形状的函数' },
    notes: {
      en: 'What does one step do to a function? Most are blurred out of shape. The Hermite polynomials keep their shape and only shrink, degree d by ρ to the d. The dots are simulated averages, and nobody told them about the curve. On the right, different degrees never mix. Step through the degrees and ask for the next factor first.',
      zh: '一步转移会对函数做什么？大多数函数会被模糊得变形，而 Hermite 多项式形状不变，只是缩小：d 阶缩小为 ρ 的 d 次方倍。圆点是模拟得到的平均值，它们事先并不知道这条曲线。右图说明不同的阶互不混合。逐阶切换，先请大家猜下一个系数。',
    },
    chapter: 'hermite',
    panels: { reveal: [['polynomials'], ['mean'], ['matrix']] },
  }),
  builtInSlide({
    minutes: 2,
    title: { en: 'Fine patterns dissolve first', zh: '细密的图案先消散' },
    notes: {
      en: 'The same fact, as paint. Three copies of one cloud get coarse, medium and fine stripes, and then the points wander. The fine stripes are gone in a few steps. If you wanted a quantity that changes slowly, which would you choose? That is the whole theorem.',
      zh: '把同一个事实画成颜色。同一团点云的三份副本，分别涂上粗、中、细三种条纹，然后让点自由游走。细条纹几步就消失了。如果你想要一个变化最慢的量，会选哪一个？整个定理说的就是这件事。',
    },
    chapter: 'hermite',
    speed: 0.6,
    settings: { view: 'time' },
    plays: true,
  }),
  builtInSlide({
    minutes: 2,
    title: { en: 'Mehler’s formula', zh: 'Mehler 公式' },
    notes: {
      en: 'Mehler’s formula says that nothing is missing: these modes add up to the entire transition density. With nine terms the sum ripples and even goes negative. Add terms and it settles on the simulated dots.',
      zh: 'Mehler 公式告诉我们没有任何遗漏：这些模式加起来就是完整的转移密度。只取九项时，部分和有起伏，甚至出现负值。不断增加项数，它就落到模拟的圆点上。',
    },
    chapter: 'mehler',
    panels: { reveal: [['formula', 'exact'], ['partial'], ['slice'], ['gap']] },
  }),
  builtInSlide({
    minutes: 4,
    title: { en: 'Try to beat ρ', zh: '试着超过 ρ' },
    notes: {
      en: 'Any function of unit variance is a mixture of degrees, with weights that add up to 1. Its correlation across a pair is the weighted average of ρ, ρ squared, ρ cubed. Invite suggestions and drag the bars. The table has the classic cases: .900, .810, .729 and .855. Let the room discover that everything must go on degree 1.',
      zh: '任何单位方差的函数都是各阶的混合，权重之和为 1。它在样本对上的相关系数，就是 ρ、ρ 的平方、ρ 的立方……的加权平均。请大家出主意，拖动柱子试一试。表中是几个经典例子：.900、.810、.729 和 .855。让大家自己发现：权重必须全部放在一阶。',
    },
    chapter: 'spectrum',
    settings: { view: 'beat' },
  }),
  builtInSlide({
    minutes: 2,
    title: { en: 'The spectrum of the twist', zh: '扭转的谱' },
    notes: {
      en: 'Back to cloud B. Its first coordinate has only a tenth of its weight at degree 1. Multiply by the decay, add up, and we predict .719; the simulation agrees. Note that the weights rise before they fall: what decays is ρ to the d, not the spectrum.',
      zh: '回到点云 B。它的第一个坐标只有十分之一的权重在一阶。乘上衰减再求和，预测值是 .719，模拟结果与之一致。注意权重是先升后降的：衰减的是 ρ 的 d 次方，而不是谱本身。',
    },
    chapter: 'spectrum',
    map: twist,
    panels: { reveal: [['weights'], ['decay'], ['product'], ['correlations']] },
  }),
]
