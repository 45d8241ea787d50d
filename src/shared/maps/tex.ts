import { readoutTex } from '../base/readout'
import { corner, type Matrix3 } from '../math/matrix'

export const numberTex = (value: number): string => (value === Math.PI ? '\\pi' : String(Number(value.toFixed(2))))

/** A map's own setting keeps the digits that it was typed with, so that 0.999 does not read as 1. */
export const settingTex = (value: number): string =>
  value === Math.PI ? '\\pi' : readoutTex(value).replace(/\.?0+$/, '')

/** Σ coefficient·symbol, without the terms that round to 0. */
export function sumTex(terms: [coefficient: number, symbol: string][], write = numberTex): string {
  const written = terms.flatMap(([coefficient, symbol]) => {
    const size = write(Math.abs(coefficient))
    return size === '0' ? [] : `${coefficient < 0 ? '-' : '+'}${size === '1' ? '' : `${size}\\,`}${symbol}`
  })
  return written.join('').replace(/^\+/, '') || '0'
}

export const rowsTex = (matrix: Matrix3, dimension: number): string[] =>
  corner(matrix, dimension).map((row) => sumTex(row.map((entry, j) => [entry, `z_${j + 1}`])))

export const tupleTex = (components: string[]): string =>
  components.length === 1 ? components[0] : `(${components.join(',\\ ')})`
