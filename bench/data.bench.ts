import { spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { zipSync } from 'fflate'
import { grouped, range, sum } from '@shared/base/numbers'
import { Problem } from '@shared/base/problem'
import { npyBytes } from '@shared/data/npy-write'
import { type Analysis, analyzeJob } from '@shared/engine/jobs/data'
import { normals } from '@shared/math/random'
import { nested } from '@shared/math/rows'
import '../src/main/workers/relaxed-simd'
import { report } from './report'

interface Cost {
  seconds: number
  megabytes: number
  reportBytes: number
  refused?: string
  scores?: number[]
}

/** What `data-peer.py` prints. Its first scores are those of `Cost`. */
interface Peer {
  seconds: number
  inSampleSeconds: number
  scores: number[]
}

/** Processor time, and memory above the start. Each case has a process of its own, so that the peak is its own. */
function measure(paths: string[]): Cost {
  const [memory, time] = [process.memoryUsage.rss(), process.cpuUsage()]
  const files = paths.map((path) => ({ name: basename(path), bytes: readFileSync(path) }))
  let [result, refused]: [Analysis?, string?] = []
  try {
    result = analyzeJob.run({ files }, { index: 0, report() {} })
  } catch (error) {
    if (!(error instanceof Problem)) throw error
    refused = error.message
  }
  const { user, system } = process.cpuUsage(time)
  const megabytes = (1024 * process.resourceUsage().maxRSS - memory) / 1e6
  const found = result && 'report' in result ? result.report : undefined
  const scores = found && [found.r2, found.procrustesError].map(Number)
  return {
    seconds: (user + system) / 1e6,
    megabytes,
    reportBytes: JSON.stringify(result ?? '').length,
    refused,
    scores,
  }
}

function inChild(...args: string[]): string {
  return spawnSync(process.execPath, [process.argv[1], ...args], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  }).stdout
}

function contentsOf(format: string, rows: number, width: number): Record<string, Uint8Array | string> {
  if (format === 'too many lines') return { 'a.csv': '0.5,0.25\n'.repeat(rows) }
  if (format === 'too large an archive')
    return { 'a.npz': zipSync({ 'z.npy': npyBytes({ values: new Float32Array(rows * width), width }) }, { level: 1 }) }
  const z = { values: normals([1, 'bench'], rows * width), width }
  const h = {
    values: z.values.map((x, i) => 0.3 * Math.sin(2 * x) + z.values[i - (i % width) + ((i + 1) % width)]),
    width,
  }
  if (format === 'npy') return { 'z.npy': npyBytes(z), 'h.npy': npyBytes(h) }
  const text = (name: string, table: typeof z) =>
    [range(1, width).map((j) => name + j), ...nested(table).map((row) => row.map((x) => x.toFixed(6)))].join('\n')
  return { 'z.csv': text('z', z), 'h.csv': text('h', h) }
}

function withFiles<T>(format: string, rows: number, width: number, use: (paths: string[]) => T): T {
  const folder = mkdtempSync(join(tmpdir(), 'mehler-bench-'))
  try {
    return use(JSON.parse(inChild('write', folder, format, String(rows), String(width))))
  } finally {
    rmSync(folder, { recursive: true })
  }
}

const measured = (paths: string[]): Cost => JSON.parse(inChild('measure', ...paths))
const costOf = (format: string, rows: number, width: number) => withFiles(format, rows, width, measured)
const said = ({ seconds, megabytes }: Cost) => `${seconds.toFixed(2)} s, ${grouped(megabytes)} MB`

function numpyOn(paths: string[]): Peer {
  const limits = ['OMP_NUM_THREADS', 'OPENBLAS_NUM_THREADS', 'MKL_NUM_THREADS', 'VECLIB_MAXIMUM_THREADS']
  const env = { ...process.env, ...Object.fromEntries(limits.map((name) => [name, '1'])) }
  const { stdout } = spawnSync('python3', ['bench/data-peer.py', ...paths], { encoding: 'utf8', env })
  return JSON.parse(stdout)
}

/** The two take turns, and each is given its best time, so that a busy moment decides nothing. */
function raceNumpy(paths: string[]): void {
  const what = '10,000 × 1,024 against NumPy on one thread'
  if (spawnSync('python3', ['-c', 'import numpy']).status !== 0)
    return report(what, 'python3 with NumPy is needed', 'at most 3×', false)
  const rounds = range(1, 3).map(() => ({ ours: measured(paths), peer: numpyOn(paths) }))
  const best = (pick: (round: (typeof rounds)[number]) => number) => Math.min(...rounds.map(pick))
  const [ours, peer] = [best((round) => round.ours.seconds), best((round) => round.peer.seconds)]
  const inSample = best((round) => round.peer.inSampleSeconds)
  const ratio = (other: number) => `${(ours / other).toFixed(2)}×, ${ours.toFixed(1)} s against ${other.toFixed(1)}`
  report(what, ratio(peer), 'at most 3×', ours <= 3 * peer)
  report('  against its fits to all the rows alone', ratio(inSample))
  const gaps = rounds[0].peer.scores
    .slice(0, 2)
    .map((score, i) => Math.abs((rounds[0].ours.scores?.[i] ?? NaN) / score - 1))
  const gap = Math.max(...gaps)
  report('  its R² and Procrustes error differ from ours by', gap.toExponential(1), 'at most 1e-9', gap <= 1e-9)
}

function measureLargest(paths: string[]): void {
  const [cost, megabytes] = [measured(paths), sum(paths.map((path) => statSync(path).size)) / 1e6]
  const result = `${said(cost)}, ${(cost.megabytes / megabytes).toFixed(2)}× the files' ${grouped(megabytes)} MB`
  report(
    '100,000 × 1,024 from npy',
    cost.refused ?? result,
    'under 3×',
    !cost.refused && cost.megabytes < 3 * megabytes,
  )
}

function run(): void {
  withFiles('npy', 10_000, 1024, raceNumpy)
  withFiles('npy', 100_000, 1024, measureLargest)
  for (const format of ['npy', 'csv']) {
    const [small, large] = [100_000, 1_000_000].map((rows) => costOf(format, rows, 3))
    const [time, memory] = [large.seconds / small.seconds, large.megabytes / small.megabytes]
    report(`1,000,000 × 3 from ${format}`, large.refused ?? said(large), 'is read', !large.refused)
    const ratios = `${time.toFixed(1)}× the time, ${memory.toFixed(1)}× the memory`
    report('  against 100,000 rows', ratios, 'at most 12×', Math.max(time, memory) <= 12)
    const wide = costOf(format, 10_000, 1024)
    const result = wide.refused ?? `${said(wide)}, a report of ${grouped(wide.reportBytes / 1000)} KB`
    report(`10,000 × 1,024 from ${format}`, result, 'at most 400 KB', !wide.refused && wide.reportBytes <= 400_000)
  }
  for (const format of ['too many lines', 'too large an archive']) {
    const cost = costOf(format, 8_000_000, 3)
    report(
      `refusing ${format}`,
      said(cost),
      'within 1 s',
      cost.seconds < 1 && /over the limit/.test(cost.refused ?? ''),
    )
  }
}

const [task, ...args] = process.argv.slice(2)
if (task === 'measure') console.log(JSON.stringify(measure(args)))
else if (task === 'write') {
  const [folder, format, rows, width] = args
  const contents = Object.entries(contentsOf(format, Number(rows), Number(width)))
  for (const [name, content] of contents) writeFileSync(join(folder, name), content)
  console.log(JSON.stringify(contents.map(([name]) => join(folder, name))))
} else run()
