import { hermiteValues } from '../../math/hermite'

/** The products of Hermite polynomials of `dimension` coordinates up to a total degree, lowest degree first. */
export function hermiteTerms(dimension: number, maxDegree: number) {
  // Each term is an earlier one times a polynomial of a later axis.
  const terms = [{ parent: 0, axis: -1, power: 0, degree: 0 }]
  const ends = [1]
  for (let degree = 1; degree <= maxDegree; degree++) {
    for (let parent = 0; parent < ends[degree - 1]; parent++)
      for (let axis = terms[parent].axis + 1; axis < dimension; axis++)
        terms.push({ parent, axis, power: degree - terms[parent].degree, degree })
    ends.push(terms.length)
  }

  const table = new Float64Array(dimension * (maxDegree + 1))
  const ofAxis = Array.from({ length: dimension }, (_, j) =>
    table.subarray(j * (maxDegree + 1), (j + 1) * (maxDegree + 1)),
  )
  const parents = Int32Array.from(terms, ({ parent }) => parent)
  const factors = Int32Array.from(terms, ({ axis, power }) => axis * (maxDegree + 1) + power)

  /** Writes every term's value at `point` into `values`, from `start` on. */
  function evaluate(point: Float64Array, values: Float64Array, start: number): void {
    for (let j = 0; j < dimension; j++) hermiteValues(point[j], ofAxis[j])
    values[start] = 1
    for (let k = 1; k < parents.length; k++) values[start + k] = values[start + parents[k]] * table[factors[k]]
  }
  /** `ends[d]` counts the terms of degree d or less. */
  return { count: terms.length, ends, evaluate }
}
