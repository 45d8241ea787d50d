import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Problem } from '@shared/base/problem'
import { matrixText, parseEntry, parseMatrix } from '@shared/formula/matrix-text'
import { between, holds } from '../../support/properties'

const r = String.raw
const quarterTurn = [
  [0, -1],
  [1, 0],
]

describe('a pasted matrix', () => {
  test.each([
    '0 -1; 1 0',
    '0,-1;1,0',
    '0, -1\r\n1, 0\r\n',
    '0\t-1\n1\t0\n',
    '[[ 0. -1.]\n [ 1.  0.]]',
    '[[-0.e+00 -1.e+00]\n [ 1.e+00  0.e+00]]',
    'array([[ 0., -1.],\n       [ 1.,  0.]], dtype=float32)',
    '>>> A = np.array([[0, -1],  # first row\n...   [1, 0],])',
    'Out[3]: array([[0, -1], [1, 0]])',
    "tensor([[ 0., -1.],\n        [ 1.,  0.]], device='cuda:0', grad_fn=<MmBackward0>)",
    '[[np.float64(0.0), -np.cos(0)], [2 -1, 0]]',
    '{{0, -1}, {1, 0}}',
    '((0, -1), (1, 0))',
    '[0 -1]\n[1 0]',
    'Q = [0 -1; 1 0];',
    '[1 - 1, -1; 3 - 2 0] % a turn',
    '[0 ...\n -1\n 1 0]',
    'A =\n\n     0    -1\n     1     0\n\n',
    'ans =\n\n   1.0e+03 *\n\n         0   -0.0010\n    0.0010         0',
    '-[0 1; -1 0]',
    'np.array([[0, -2], [2, 0]]) / 2',
    '0.5 * [0 -2; 2 0]',
    r`\begin{pmatrix} 0 & -1 \\ 1 & 0 \end{pmatrix}`,
    r`$$R(\theta) = \begin{bmatrix}0&-1\\[2pt]\phantom{-}1&0\\\end{bmatrix}.$$`,
    r`\[ \mathbf{A} = \left[\begin{array}{rr} 0 & -1 \\ 1 & 0 \end{array}\right] \]`,
    r`\frac{1}{\sqrt4}\begin{pmatrix} 0 & -2 \\ \frac{4}{2} & 0 \end{pmatrix}`,
    '［０，−１；１，０］',
  ])('%j is a quarter turn', (text) => expect(parseMatrix(text)).toEqual(quarterTurn))

  test('keeps the digits of a printed factor, and reads a spreadsheet’s decimal commas', () => {
    expect(parseMatrix('1.0e+03 *\n\n 0.0041 1.2\n 0 1').flat()).toEqual([4.1, 1200, 0, 1000])
    expect(parseMatrix('0,5\t-1,25\n1\t0').flat()).toEqual([0.5, -1.25, 1, 0])
  })

  test.each([
    ['', /Type a matrix/],
    ['1 2; 3', /Row 2 has 1 entry, but row 1 has 2/],
    ['1 2 3; 4 5 6', /is 2 × 3/],
    ['[1, 2, 3, 4]', /is 1 × 4/],
    ['7', /is 1 × 1/],
    ['[[nan 0.]\n [0. 1.]]', /“nan” is not a finite/],
    ['1 -Inf; 0 1', /“-Inf” is not a finite/],
    ['1/0 0; 0 1', /“1\/0” is not a finite/],
    ['[[1.+0.j 0.+0.j]\n [0.+0.j 1.+0.j]]', /complex/],
    ['1.0 + 2.0i 0; 0 1', /complex/],
    ['2e6 0; 0 1', /2000000 is too large/],
    ['1 z1; 0 1', /“z1” cannot be read/],
    ['1,,2; 0,1', /empty/],
    ["[0 -1; 1 0]'", /“'” cannot stand beside/],
    ['np.array([[0, 1], [1, 0]]).T', /“.T” cannot stand beside/],
    ['1 + 2 * [0 1; 1 0]', /cannot stand beside/],
    [r`\begin{pmatrix}1&2\\3&4\end{pmatrix}^{-1}`, /cannot stand beside/],
    ['1 '.repeat(1001), /too long/],
  ])('%j is refused with its cause', (text, cause) => expect(() => parseMatrix(text)).toThrow(cause))

  test('is read back exactly from its own text', () => {
    const entry = between(-1e6, 1e6).map((value) => value + 0)
    const square = (n) => fc.array(fc.array(entry, { minLength: n, maxLength: n }), { minLength: n, maxLength: n })
    holds([fc.oneof(square(2), square(3))], (rows) => void expect(parseMatrix(matrixText(rows))).toEqual(rows))
  })

  test('is read or refused, whatever its text', () => {
    const pieces = [...'[](){};,&=$*/-\n\t 12', '\\\\', r`\begin{pmatrix}`, r`\end{pmatrix}`, r`\frac`, 'array(', '√']
    const readOrRefused = (parts) => {
      try {
        expect(parseMatrix(parts.join('')).flat().every(Number.isFinite)).toBe(true)
      } catch (error) {
        expect(error).toBeInstanceOf(Problem)
      }
    }
    holds([fc.array(fc.constantFrom(...pieces), { maxLength: 20 })], readOrRefused, 1000)
  })
})

describe('one entry', () => {
  test.each([
    ['0,5', 0.5],
    ['−３', -3],
    ['2²', 4],
    ['1/sqrt(2)', Math.SQRT1_2],
    ['-√2/2', -Math.SQRT1_2],
    ['cos(pi/6)', Math.sqrt(3) / 2],
    [r`\frac{1}{2}`, 0.5],
    [r`-\tfrac{\sqrt{3}}2`, -Math.sqrt(3) / 2],
  ])('%s is %d', (text, value) => expect(parseEntry(text)).toBeCloseTo(value, 14))

  test.each(['', 'z1', 'a', '1; 2', '1/0', 'sqrt(-1)', 'nan', '1 2'])('%j is no number', (text) =>
    expect(parseEntry(text)).toBeUndefined(),
  )
})
