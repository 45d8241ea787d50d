import type { Phrase } from '@shared/base/phrase'

const term = (en: string, zh: string, inEnglish: string, inChinese: string): { term: Phrase; meaning: Phrase } => ({
  term: { en, zh },
  meaning: { en: inEnglish, zh: inChinese },
})

/** In the order in which a course meets them, so each uses only those above it. */
// prettier-ignore
export const terms = [
  term('World model', '世界模型', 'A machine’s inner description of the state of its world, good enough to predict and plan with.', '机器对世界状态的内部描述，足以用来预测和规划。'),
  term('Encoder', '编码器', 'A function, usually a neural network, that turns an observation into a few numbers.', '把观测变成少数几个数的函数，通常是神经网络。'),
  term('Positive pair', '正样本对', 'Two views of nearly the same state, such as two neighbouring frames of a film.', '几乎同一状态的两个视图，例如影片中相邻的两帧。'),
  term('LeJEPA', 'LeJEPA', 'A way to train an encoder with no labels: keep positive pairs close, and keep all outputs together a standard Gaussian.', '一种无需标签的编码器训练方法：让正样本对彼此靠近，同时让全部输出服从标准高斯分布。'),
  term('Collapse', '坍缩', 'Sending every observation to one point. Pairs then agree perfectly, and nothing is learned.', '把所有观测都映到同一点。样本对完全一致，却什么也没学到。'),
  term('SIGReg', 'SIGReg', 'LeJEPA’s penalty on outputs that do not look Gaussian along random directions.', 'LeJEPA 的惩罚项：若输出在随机方向上不像高斯分布，就加以惩罚。'),
  term('Whitening', '白化', 'A weaker demand: uncorrelated outputs, each of mean 0 and variance 1.', '较弱的要求：各输出互不相关，均值为 0，方差为 1。'),
  term('OU process', 'OU 过程', 'The Ornstein–Uhlenbeck process: a particle on a spring, shaken by noise. One step of it makes a positive pair.', 'Ornstein–Uhlenbeck 过程：拴在弹簧上、受噪声扰动的粒子。它走一步，就得到一个正样本对。'),
  term('Stationary', '平稳', 'Every point moves, while the distribution of all of them stays the same.', '每个点都在动，而全体点的分布保持不变。'),
  term('Hermite spectrum', 'Hermite 谱', 'How a function’s variance is shared among the Hermite polynomials of each degree.', '函数的方差在各阶 Hermite 多项式之间如何分配。'),
  term('Mehler’s formula', 'Mehler 公式', 'One OU step keeps a share $\\rho^d$ of a function’s part of degree $d$.', '一步 OU 转移只保留函数 $d$ 阶成分的 $\\rho^d$。'),
  term('Floor', '下界', 'The least alignment loss that a standard Gaussian output can have: $2(1-\\rho)n$.', '标准高斯输出所能达到的最小对齐损失：$2(1-\\rho)n$。'),
  term('Identifiable', '可识别', 'Recoverable from observations alone; here, up to a rotation or a mirror.', '仅凭观测就能恢复；这里指恢复到相差一个旋转或镜像。'),
  term('LQR', 'LQR', 'The linear–quadratic regulator: the cheapest way to steer a linear system when costs are squares.', '线性二次型调节器：代价为平方和时，控制线性系统的最省方式。'),
  term('Exact, measured', '精确值、实测值', 'An exact value comes from a formula, and is drawn as a line. A measured one comes from samples, and is a dot.', '精确值来自公式，画成线；实测值来自样本，画成点。'),
]
