import { hermiteCoefficients } from '@shared/math/hermite'

/** He_d written out, from its highest power down. */
export const polynomialTex = (degree: number, variable = 'z'): string =>
  hermiteCoefficients(degree)
    .map((coefficient, power) => {
      if (coefficient === 0) return ''
      const size = Math.abs(coefficient) === 1 && power > 0 ? '' : Math.abs(coefficient)
      const raised = power > 1 ? `${variable}^{${power}}` : variable.repeat(power)
      return `${coefficient < 0 ? '-' : '+'}${size}${raised}`
    })
    .toReversed()
    .join('')
    .slice(1)

export const plainName = (degree: number | string): string => `\\mathrm{He}_{${degree}}`
