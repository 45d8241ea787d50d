/**
 * The proof of Theorem 1. `checked` marks the steps whose algebra is formalised in Lean, and `lemmas` are their names in
 * the authors' Hermite.lean, where the others are axioms.
 */
export const statements = [
  {
    name: { en: 'Expand in Hermite polynomials', zh: '按 Hermite 多项式展开' },
    tex: 'h_i=\\textstyle\\sum_\\alpha c_\\alpha\\,\\mathrm{he}_\\alpha,\\quad w_d=\\sum_{|\\alpha|=d}c_\\alpha^2',
    title: { en: 'Every component splits its variance among degrees', zh: '每个分量都把方差分配到各阶' },
    explanation: {
      en: 'The Hermite polynomials are an orthonormal basis under the Gaussian. Under the constraint, zero mean removes the constant term, and unit variance makes the weights add up to 1.',
      zh: 'Hermite 多项式在高斯分布下构成标准正交基。在约束之下，零均值去掉了常数项，单位方差使各权重之和为 1。',
    },
    checked: false,
    lemmas: ['mehler_summability'],
  },
  {
    name: { en: 'Apply Mehler’s formula', zh: '应用 Mehler 公式' },
    tex: "\\mathrm{corr}_i=\\mathbb E[h_i(z)\\,h_i(z')]=\\textstyle\\sum_d w_d\\,\\rho^d",
    title: { en: 'The correlation is an average of powers of $\\rho$', zh: '相关系数是 $\\rho$ 各次幂的加权平均' },
    explanation: {
      en: 'One step multiplies degree d by ρ to the power d and never mixes degrees, so the spectrum alone fixes the correlation.',
      zh: '一步转移把 d 阶成分乘以 ρ 的 d 次方，且各阶互不混合，所以仅凭谱就能确定相关系数。',
    },
    checked: false,
    lemmas: [],
  },
  {
    name: { en: 'Bound each correlation', zh: '给相关系数定上界' },
    tex: '\\textstyle\\sum_d w_d\\,\\rho^d\\le\\rho,\\quad =\\rho\\iff w_1=1',
    title: { en: 'Every degree above 1 falls short of $\\rho$', zh: '高于一阶的成分都达不到 $\\rho$' },
    explanation: {
      en: 'For ρ strictly between 0 and 1, every higher power is smaller than ρ. So any weight above degree 1 pulls the average down.',
      zh: '当 ρ 严格介于 0 和 1 之间时，它的高次幂都小于 ρ。因此高于一阶的任何权重都会拉低平均值。',
    },
    checked: true,
    lemmas: ['correlation_le_rho', 'equality_forces_degree_one'],
  },
  {
    name: { en: 'Add up the loss', zh: '把损失加起来' },
    tex: 'L=\\textstyle\\sum_i 2(1-\\mathrm{corr}_i)\\ge 2(1-\\rho)n',
    title: {
      en: 'The floor is reached only if every component reaches $\\rho$',
      zh: '只有每个分量都达到 $\\rho$，损失才能落到下界',
    },
    explanation: {
      en: 'With unit variance, each component pays at least 2(1−ρ). None can make up for another, so the optimum needs equality in all of them.',
      zh: '方差为 1 时，每个分量至少付出 2(1−ρ)。分量之间无法互相弥补，所以最优解要求每个分量都取等号。',
    },
    checked: true,
    lemmas: ['loss_lower_bound', 'hermite_identifiability'],
  },
  {
    name: { en: 'So the map is linear', zh: '所以映射是线性的' },
    tex: '\\forall i:\\ w_1=1\\implies h(z)=Az',
    title: { en: 'With no weight above degree 1, only a matrix is left', zh: '没有高阶权重，就只剩下一个矩阵' },
    explanation: {
      en: 'The degree-1 polynomials are the coordinates themselves. The plot shows a component against its linear part: the points lie on the line exactly when w₁ = 1.',
      zh: '一阶多项式就是坐标本身。图中画的是一个分量与其线性部分的关系：当且仅当 w₁ = 1 时，所有点都落在直线上。',
    },
    checked: false,
    lemmas: ['linear_of_degree_one'],
  },
  {
    name: { en: 'and the matrix is orthogonal', zh: '而且矩阵是正交的' },
    tex: '\\mathrm{Cov}\\,h=AA^\\top=I\\implies A=Q\\in O(n)',
    title: { en: 'The constraint rounds the ellipsoid into the unit sphere', zh: '约束把椭球撑成单位球面' },
    explanation: {
      en: 'A matrix A turns the unit sphere into an ellipsoid, the shape of the cloud Az. The constraint demands the sphere back, and the matrices that keep it are the rotations and mirrors.',
      zh: '矩阵 A 把单位球面变成椭球，也就是点云 Az 的形状。约束要求它仍是球面，而保持球面的矩阵正是旋转和镜像。',
    },
    checked: false,
    lemmas: ['orthogonal_of_gaussian_linear'],
  },
]
