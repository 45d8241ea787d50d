/** One decimal says too little: 0.7 passes for 1/√2, but 0.9 and 0.3 do not pass for a rotation. */
const MAX_ROUNDING = 0.0125

/** Up to three coefficients of a component are each off by half a unit of the finest decimal typed in it. */
export const roundingFor = (decimals: number[]): number =>
  decimals.length > 0 ? Math.min(MAX_ROUNDING, (Math.sqrt(3) / 2) * 10 ** -Math.max(...decimals)) : 0
