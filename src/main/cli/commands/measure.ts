import { InvalidArgumentError, Option } from 'commander'
import * as v from 'valibot'
import { fixed, grouped, parseNumber, range } from '@shared/base/numbers'
import { verbatim } from '@shared/base/phrase'
import { Problem } from '@shared/base/problem'
import { limits } from '@shared/base/validators'
import { mapFamily, mapPresets, mapSchema, type MapSpec, withParameter } from '@shared/document/map-spec'
import { type Alignment, alignmentJob } from '@shared/engine/jobs/alignment'
import { spectrumJob } from '@shared/engine/jobs/spectrum'
import { parseEntry, parseMatrix } from '@shared/formula/matrix-text'
import type { Values } from '@shared/formula/parameters'
import { checkFormula, parseFormula } from '@shared/formula/parse'
import { formulaSpec, unsetLetters } from '@shared/maps/formula'
import { strengthLimits } from '@shared/maps/swirl'
import { type BoundedValue, exactCorrelation, exactLoss, SHOWN_DEGREE, type Spectrum } from '@shared/math/spectrum'
import type { Measurement } from '@shared/math/statistics'
import { withEngine } from '../common/compute'
import type { AddCommand } from '../common/desktop'
import { type EngineOptions, jsonOption, rhoOption, samplesOption, seedOption, workersOption } from '../common/options'
import { estimateCells, estimateHeadings, print, table } from '../common/output'

interface MeasureOptions extends EngineOptions {
  map?: MapSpec
  formula?: string
  matrix?: string
  set?: Values
  rho: number
  samples: number
  seed: number
}

/** An exact value whose bounds are further apart than this is printed with them. */
const WIDE_BRACKET = 1e-4

function parseMap(typed: string): MapSpec {
  const [kind, strength = '', ...rest] = typed.normalize('NFKC').toLowerCase().split(':')
  const preset = mapPresets.find(({ spec }) => spec.kind === kind.trim())?.spec
  const family = preset && mapFamily(preset)
  const a = /^\s*(pi|π)\s*$/.test(strength) ? Math.PI : parseNumber(strength)
  const spec = family && a !== undefined && rest.length === 0 && withParameter(preset, family, a)
  if (v.is(mapSchema, spec)) return spec
  const { min, max } = strengthLimits
  throw new InvalidArgumentError(`It must be twist:A or spiral:A, with A a number from ${min} to ${max}.`)
}

/** Adds “a=1.5” or “a=1.5,b=2” to the values so far. A letter may be spelt in any way that a formula takes. */
function parseValues(typed: string, before: Values = {}): Values {
  const pairs = typed.split(/[,，](?=[^,，]*[=＝])/).map((pair) => {
    const [name, number = '', ...rest] = pair.split(/[=＝]/)
    const [tree, ...others] = checkFormula(name) ? [] : parseFormula(name)
    const [value, { min, max }] = [parseEntry(number), limits.entry]
    if (tree?.op !== 'parameter' || others.length + rest.length > 0)
      throw new InvalidArgumentError(`“${name.trim()}” is not a slider's letter; write a=1.5.`)
    if (value === undefined || value < min || value > max)
      throw new InvalidArgumentError(`${tree.name} must be a number from ${min} to ${max}.`)
    return [tree.name, value]
  })
  return { ...before, ...Object.fromEntries(pairs) }
}

function formulaMap(text: string, values: Values = {}): MapSpec {
  const spec = formulaSpec(text, values)
  const [unset, unknown] = [
    unsetLetters(spec),
    Object.keys(values).filter((letter) => !(letter in (spec.values ?? {}))),
  ]
  if (unknown.length > 0)
    throw new Problem(verbatim(`--set names ${unknown.join(', ')}, which the formula does not have.`))
  if (unset.length > 0)
    throw new Problem(
      verbatim(
        `The formula has no value for ${unset.join(', ')}; add --set ${unset.map((letter) => `${letter}=1`).join(',')}.`,
      ),
    )
  return spec
}

function chosenMap({ map, formula, matrix, set }: MeasureOptions): MapSpec | undefined {
  if (matrix !== undefined) return { kind: 'matrix', rows: parseMatrix(matrix) }
  return formula === undefined ? map : formulaMap(formula, set)
}

const estimate = ({ value, low, high }: BoundedValue, measurement: Measurement) => ({
  exact: value,
  ...measurement,
  exactRange: [low, high],
})

function combine(spectrum: Spectrum, alignment: Alignment, rho: number) {
  const { floor, lamps, procrustesError, bound } = alignment
  const components = spectrum.components.map((component, i) => {
    const { mean, variance, weights, remainder } = component
    const [exact, measured] = [exactCorrelation(component, rho), alignment.correlations[i]]
    return { mean, variance, weights, remainder, correlation: exact && measured && estimate(exact, measured) }
  })
  const loss = estimate(exactLoss(spectrum, rho), alignment.loss)
  return { floor, loss, components, covariance: spectrum.covariance, lamps, procrustesError, bound }
}

function readable({ floor, loss, components, lamps }: ReturnType<typeof combine>): string {
  const estimates = [
    { name: 'loss', value: loss },
    ...components.flatMap(({ correlation }, i) => (correlation ? { name: `corr h${i + 1}`, value: correlation } : [])),
  ]
  const brackets = estimates.flatMap(({ name, value: { exactRange } }) =>
    exactRange[1] - exactRange[0] > WIDE_BRACKET
      ? `The exact ${name} lies between ${exactRange.map((end) => fixed(end, 5)).join(' and ')}.`
      : [],
  )
  const row = (name: string, value: (component: (typeof components)[number]) => number) => [
    name,
    ...components.map((component) => fixed(value(component), 5)),
  ]
  const degrees = range(1, SHOWN_DEGREE).filter((d) => components.some(({ weights }) => weights[d] >= 5e-6))
  return [
    table([['', ...estimateHeadings], ...estimates.map(({ name, value }) => [name, ...estimateCells(value)])]),
    [`The floor is ${fixed(floor, 5)}.`, ...brackets].join('\n'),
    table([
      ['exact', ...components.map((_, i) => `h${i + 1}`)],
      row('mean', ({ mean }) => mean),
      row('variance', ({ variance }) => variance),
      ...degrees.map((d) => row(`w${d}`, ({ weights }) => weights[d])),
      row('remainder', ({ remainder }) => remainder),
    ]),
    table([
      ['constraint', 'measured', 'tolerance', 'holds'],
      ...Object.entries(lamps).map(([name, { statistic, tolerance, pass }]) => [
        name,
        fixed(statistic, 5),
        fixed(tolerance, 5),
        pass ? 'yes' : 'no',
      ]),
    ]),
  ].join('\n\n')
}

const addMeasure: AddCommand = (program) => {
  const command = program
    .command('measure')
    .description("find a map's Hermite spectrum, correlations and loss, exact beside measured")
    .addOption(new Option('--map <KIND:A>', 'twist:A or spiral:A').argParser(parseMap).conflicts(['formula', 'matrix']))
    .option('--formula <F>', 'one expression in z1, z2, z3 for each component, such as "z1 + z2^2; z2"')
    .addOption(
      new Option('--set <a=V>', "the value of a formula's letter; repeat it, or write a=1,b=2")
        .argParser(parseValues)
        .conflicts(['map', 'matrix']),
    )
    .addOption(new Option('--matrix <A>', 'a 2 × 2 or 3 × 3 matrix, such as "0 -1; 1 0"').conflicts('formula'))
    .addOption(rhoOption().makeOptionMandatory())
    .addOption(samplesOption())
    .addOption(seedOption())
    .addOption(workersOption())
    .addOption(jsonOption())

  command.action(async (options: MeasureOptions) => {
    const { rho, samples, seed } = options
    const map = chosenMap(options) ?? command.error('give --map, --formula or --matrix')
    const result = await withEngine(options, async (compute) =>
      combine(await compute(spectrumJob, { map }), await compute(alignmentJob, { map, rho, samples, seed }), rho),
    )
    const heading = `At ρ = ${rho}, from ${grouped(samples)} pairs, seed ${seed}`
    await print(options, { map, rho, samples, seed, ...result }, `${heading}\n${readable(result)}`)
  })
}

export default addMeasure
