import type { Phrase } from '@shared/base/phrase'

/** One meaning of a symbol. */
export interface SymbolEntry {
  /** The symbols of a formula that it explains. */
  names: string[]
  /** How the glossary writes it. */
  tex: string
  /** Markdown, with TeX. */
  meaning: Phrase
  /** The chapters and figures in which it has this meaning; all, if left out. */
  within?: string[]
  /** It has this meaning only just before, or just after, one of these symbols. */
  before?: string[]
  after?: string[]
}

type Scope = Pick<SymbolEntry, 'within' | 'before' | 'after'>

export const entry = (names: string, tex: string, en: string, zh: string, scope?: Scope): SymbolEntry => ({
  names: names.split(' '),
  tex,
  meaning: { en, zh },
  ...scope,
})

const tex = String.raw

/** The symbols of the theorem, in the order in which a course meets them. The glossary lists these. */
// prettier-ignore
export const mainSymbols: SymbolEntry[] = [
  entry('z', 'z', 'The latent: the true, hidden state of the world.', '潜变量：世界真实而隐藏的状态。'),
  entry('n', 'n', 'How many numbers make up $z$.', '$z$ 由多少个数组成，即维数。'),
  entry('x', 'x', 'The observation, such as a picture.', '观测，例如一张图片。'),
  entry('g', 'g', 'The mixing, which makes $x$ from $z$.', '混合函数：由 $z$ 生成 $x$。'),
  entry('f', 'f', 'The encoder, which makes a few numbers from $x$.', '编码器：把 $x$ 变成少数几个数。'),
  entry('h', 'h', 'The encoder’s output, as a function of $z$.', '编码器的输出，看作 $z$ 的函数。'),
  entry('N', tex`\mathcal N(0,I)`, 'A Gaussian, by its mean and covariance. With 0 and $I$, it is the standard Gaussian.', '高斯分布，括号里是均值和协方差；取 0 和 $I$ 时就是标准高斯分布。', { before: ['('] }),
  entry('z′', "z'", 'The partner of $z$ in a positive pair.', '正样本对中与 $z$ 配对的那一个。'),
  entry('ρ', tex`\rho`, 'The correlation across one step: 0 forgets everything, 1 changes nothing.', '一步前后的相关系数：0 表示全部遗忘，1 表示毫无变化。'),
  entry('η', tex`\eta`, 'Fresh standard Gaussian noise.', '新抽取的标准高斯噪声。'),
  entry('𝔼', tex`\mathbb E`, 'The expectation: an average over all cases.', '期望：对所有情形取平均。'),
  entry('L', 'L', 'The alignment loss: the mean squared distance between the two outputs of a pair.', '对齐损失：一对样本的两个输出之间距离平方的均值。'),
  entry('corr', tex`\mathrm{corr}`, 'The correlation between the two sides of a pair.', '样本对两侧之间的相关系数。'),
  entry('d', 'd', 'The degree of a Hermite polynomial.', 'Hermite 多项式的阶数。'),
  entry('He', tex`\mathrm{He}_d`, 'The Hermite polynomial of degree $d$: $1$, $z$, $z^2-1$, and so on.', '$d$ 阶 Hermite 多项式：$1$、$z$、$z^2-1$ 等。'),
  entry('he', tex`\mathrm{he}_d`, tex`$\mathrm{He}_d/\sqrt{d!}$, which has mean square 1.`, tex`即 $\mathrm{He}_d/\sqrt{d!}$，其均方为 1。`),
  entry('α', tex`\alpha`, 'A multi-index: one degree for each coordinate.', '多重指标：每个坐标各有一个阶数。'),
  entry('w', 'w_d', 'The weight of degree $d$: its share of a function’s variance.', '$d$ 阶的权重：它在函数方差中所占的份额。'),
  entry('Q', 'Q', 'An orthogonal matrix: a rotation, perhaps with a mirror.', '正交矩阵：一个旋转，可能再加一次镜像。'),
  entry('O', 'O(n)', tex`The set of all orthogonal $n\times n$ matrices.`, tex`全体 $n\times n$ 正交矩阵的集合。`),
  entry('R', 'R^2', 'The share of the variance that a linear fit explains. It is 1 for a perfect fit.', '线性拟合所能解释的方差份额；完全拟合时为 1。', { before: ['2'] }),
]
