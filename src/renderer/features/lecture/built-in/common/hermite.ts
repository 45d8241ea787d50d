import { raw, type Untimed } from './plan'

// Both classes need these three facts about Hermite polynomials.

const chapter = 'hermite'

export const polynomials: Untimed = {
  title: { en: 'The Hermite polynomials', zh: 'Hermite 多项式' },
  headline: {
    en: raw`The Hermite polynomial $\mathrm{He}_d$ has degree $d$`,
    zh: raw`Hermite 多项式 $\mathrm{He}_d$ 的阶数是 $d$`,
  },
  chapter,
  settings: { view: 'polynomials' },
  panels: 'he-0 he-1 he-2 he-3',
  notes: {
    en: 'Take one coordinate for now. Start from the powers of z, and remove from each what the lower ones already explain. The square has mean 1, so subtract 1. Ask what must be subtracted from the cube.',
    zh: '暂时只看一个坐标。从 z 的各次幂出发，把低次项已经能解释的部分减掉。平方的均值是 1，所以减去 1。问问大家：立方应该减去什么？',
  },
  reading: {
    en: raw`For now, let $z$ be one number from the standard Gaussian, which is the grey bell. Start from $1, z, z^2, z^3,\dots$ and subtract from each power its best fit by the lower ones, as Gram–Schmidt does for vectors. What is left are the **Hermite polynomials**. Degree $d$ crosses zero $d$ times.`,
    zh: raw`暂设 $z$ 是服从标准高斯分布的一个数，图中灰色的钟形就是它的分布。从 $1, z, z^2, z^3,\dots$ 出发，像对向量做 Gram–Schmidt 正交化那样，从每个幂中减去低次幂对它的最佳拟合，剩下的就是 **Hermite 多项式**。$d$ 阶多项式有 $d$ 个零点。`,
  },
}

export const orthogonality: Untimed = {
  title: { en: 'They are orthogonal', zh: '它们两两正交' },
  finding: true,
  chapter,
  settings: { view: 'polynomials' },
  panels: 'product table normalised',
  controls: ['j', 'k'],
  notes: {
    en: 'Multiply two of them and weight by the bell: the areas above and below cancel. Click: that holds for any two different degrees. Click: divide by the lengths, and they are like unit vectors at right angles. Point out the small h.',
    zh: '把两个多项式相乘，再按钟形曲线加权：上下两部分面积正好抵消。点击：任何两个不同的阶都是如此。再点击：除以各自的长度，它们就像互相垂直的单位向量。提醒大家注意小写的 h。',
  },
  reading: {
    en: raw`Treat the mean of a product as the dot product of two functions. Then Hermite polynomials of different degrees $j$ and $k$ are at right angles, and $\mathrm{He}_d$ has squared length $d!$. Dividing by its length gives $\mathrm{he}_d$, with a small h. These are our unit axes for functions.`,
    zh: raw`把乘积的均值看作两个函数的点积。那么阶数 $j$、$k$ 不同的 Hermite 多项式互相垂直，而 $\mathrm{He}_d$ 的长度平方是 $d!$。除以长度就得到小写的 $\mathrm{he}_d$，它们是函数空间里的单位坐标轴。`,
  },
}

export const expansion: Untimed = {
  title: { en: 'Any function, term by term', zh: '把任意函数逐项搭出来' },
  finding: true,
  chapter,
  settings: { view: 'expansion', terms: 3 },
  panels: 'function terms weights',
  footer: false,
  controls: ['terms', 'formula'],
  notes: {
    en: 'Add terms, and the sum closes on the function wherever the bell has weight. Click: each coefficient is a dot product. Click: leave out the mean, square the rest and divide by the variance. These weights add up to 1. Take a function from the room and type it.',
    zh: '增加项数，在钟形曲线有分量的地方，部分和会贴近原函数。点击：每个系数都是一个点积。再点击：除去均值，把其余系数平方再除以方差，这些权重之和为 1。请大家给一个函数，现场输入。',
  },
  reading: {
    en: raw`
      Any function of finite variance is a sum of Hermite polynomials, as a vector is a sum of its components. Degree 0 is its mean. By Pythagoras, the other squared coefficients add up to its variance, and the **weight** $w_d$ is the share of degree $d$.

      Type a function of your own. It is a sloping straight line exactly when $w_1=1$.`,
    zh: raw`
      任何方差有限的函数都是 Hermite 多项式之和，就像向量是各分量之和。0 阶项是它的均值。由勾股定理，其余系数的平方和就是它的方差，其中 $d$ 阶所占的份额叫作**权重** $w_d$。

      输入一个你自己的函数。当且仅当 $w_1=1$ 时，它是一条倾斜的直线。`,
  },
}

export const decay: Untimed = {
  title: { en: 'What one step does to each degree', zh: '走一步，每一阶会怎样' },
  finding: true,
  chapter,
  panels: 'polynomials mean matrix',
  controls: ['degree', 'rho'],
  notes: {
    en: 'This is why we chose these polynomials. A step blurs most functions out of shape, but these only shrink. Click: the dots are simulated averages, which know nothing of the curve. Click: and different degrees never mix.',
    zh: '这就是选用这些多项式的原因。走一步会把多数函数抹得变形，它们却只是缩小。点击：这些点是模拟得到的平均值，并不知道那条曲线。再点击：不同的阶从不混合。',
  },
  reading: {
    en: raw`Fix $z$, and average $\mathrm{he}_d(z')$ over all its partners. The result is $\rho^d\,\mathrm{he}_d(z)$: the same shape, shrunk. So the Hermite polynomials are the eigenvectors of the step, and $\rho^d$ are its eigenvalues. For degree 1 you can see it at once, since $z'$ averages to $\rho z$.`,
    zh: raw`固定 $z$，对它所有可能的 $z'$ 求 $\mathrm{he}_d(z')$ 的平均，结果是 $\rho^d\,\mathrm{he}_d(z)$：形状不变，只是缩小。所以 Hermite 多项式是这一步的特征向量，$\rho^d$ 是特征值。1 阶的情形一眼就能看出，因为 $z'$ 的平均是 $\rho z$。`,
  },
}
