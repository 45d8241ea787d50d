import { expect, test } from 'vitest'
import { cli, cliInProcess, cliJson } from '../support/cli'
import golden from '../unit/maps/golden-spectra.json'

const quick = ['--samples', '20000']
const chosen = golden.filter(({ args }) => ['z1*z2; z2^2', 'sign(z1)', 'twist:1', 'spiral:1'].includes(args[1]))

test.each(chosen)('measure $args', async ({ args, tolerance, floor, loss, components }) => {
  const result = await cliJson(['measure', ...args, ...quick])
  const expectEstimate = ({ exact, measured, standardError }, expected) => {
    expect(Math.abs(exact - expected)).toBeLessThan(tolerance)
    expect(Math.abs(measured - expected)).toBeLessThan(4 * standardError)
  }
  expect(result.floor).toBeCloseTo(floor, 12)
  expectEstimate(result.loss, loss)
  for (const [i, { mean, variance, weights, correlation }] of components.entries()) {
    const near = (value) => expect.closeTo(value, -Math.log10(2 * tolerance))
    expect(result.components[i]).toMatchObject({
      mean: near(mean),
      variance: near(variance),
      weights: weights.map(near),
    })
    expectEstimate(result.components[i].correlation, correlation)
  }
})

test('the numbers do not depend on the workers', async () => {
  const run = (workers) => cliJson(['measure', '--map', 'Spiral:π', '--rho', '0.9', ...quick, '--workers', workers])
  expect(await run('1')).toEqual(await run('3'))
})

test.each([
  [['--matrix', '-1 0; 0 1'], 2],
  [['--matrix', '1 1; 1 1'], 4],
  [['--matrix', 'np.array([[0, 0], [0, 0]])'], 0],
  [['--formula', 'a*z1; z2', '--set', 'a=1.5'], 3.25],
  [['--formula', 'a z1; θ z2; b_1 z3', '--set', 'a=-2,theta=1/2', '--set', 'b₁=0'], 4.25],
])('%j has the loss 2(1 − ρ)‖A‖²', async (args, squaredNorm) => {
  const { loss } = await cliJson(['measure', ...args, '--rho', '0.9', ...quick])
  expect(loss.exact).toBeCloseTo(0.2 * squaredNorm, 12)
  expect(Math.abs(loss.measured - 0.2 * squaredNorm)).toBeLessThanOrEqual(4 * loss.standardError)
})

test('a component that its slider makes constant has no correlation', async () => {
  const { components } = await cliJson([
    'measure',
    '--formula',
    '2 + a*z1^2; z2^2',
    '--set',
    'a=0',
    '--rho',
    '0.9',
    ...quick,
  ])
  expect(components).toMatchObject([
    { mean: 2, variance: 0, correlation: null },
    { correlation: { exact: expect.closeTo(0.81, 9) } },
  ])
})

test('without --json it prints tables', async () => {
  const { stdout } = await cli(['measure', '--map', 'twist:1', '--rho', '0.9', ...quick])
  expect(stdout).toMatch(/loss +0\.94259/)
  expect(stdout).toMatch(/shape .* yes/)
})

test.each([
  [[], /--map, --formula or --matrix/],
  [['--matrix', '1 2 3; 4 5 6'], /is 2 × 3/],
  [['--matrix', '[[nan 0]\n [0 1]]'], /“nan” is not a finite/],
  [['--matrix', '0 1; 1 0', '--set', 'a=1'], /cannot be used with/],
  [['--formula', 'a*z1; b*z2', '--set', 'a=1'], /no value for b; add --set b=1/],
  [['--formula', 'a*z1', '--set', 'a=1,c=2'], /--set names c/],
  [['--formula', 'a*z1', '--set', 'a=much'], /a must be a number/],
  [['--formula', 'a*z1', '--set', 'z1=2'], /“z1” is not a slider/],
  [['--map', 'twist:1', '--formula', 'z1'], /cannot be used with/],
  [['--map', 'twist'], /twist:A or spiral:A/],
  [['--map', 'twist:99'], /from -10 to 10/],
  [['--formula', '-z1 + * 2'], /character 7/],
  [['--formula', 'z1; 1/z2'], /Component 2 is not square-integrable/],
])('%j exits 2 with one line', async (args, cause) => {
  const { status, stdout, stderr } = await cliInProcess(['measure', ...args, '--rho', '0.9'])
  expect([status, stdout, stderr.trim().split('\n').length]).toEqual([2, '', 1])
  expect(stderr).toMatch(cause)
})
