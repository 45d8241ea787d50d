import fc from 'fast-check'
import { Matrix } from 'ml-matrix'
import { gaussian } from '../data/fixtures'

export const noise = (rows: number, columns: number, seed = 1) => new Matrix(gaussian(rows, columns, seed))

export const ofRank = (rows: number, columns: number, rank: number, seed = 1) =>
  rank === 0 ? Matrix.zeros(rows, columns) : noise(rows, rank, seed).mmul(noise(rank, columns, seed + 1))

/** The largest difference between two matrices' entries. */
export const gap = (a: Matrix | number[][], b: Matrix | number[][]) =>
  Matrix.sub(a, b)
    .to1DArray()
    .reduce((most, entry) => Math.max(most, Math.abs(entry)), 0)

export const sizes = (max: number) => fc.integer({ min: 1, max })
