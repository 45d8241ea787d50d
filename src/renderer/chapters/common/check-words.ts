/** The checks that a rotation of an OU world passes, and that need no z. */
export const checkWords = {
  mean: { en: 'mean 0', zh: '均值为 0' },
  covariance: { en: 'covariance $I$', zh: '协方差为 $I$' },
  shape: { en: 'Gaussian shape', zh: '高斯形状' },
  oneRho: { en: 'one $\\rho$', zh: '单一的 $\\rho$' },
  gaussianStep: { en: 'an OU step', zh: '一步 OU 转移' },
  decay: { en: 'decay as $\\rho^d$', zh: '按 $\\rho^d$ 衰减' },
}
