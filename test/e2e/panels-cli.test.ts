import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { normals } from '@shared/math/random'
import { cli, cliInProcess, cliJson } from '../support/cli'
import { lacks, pdfText, run } from '../support/exports'
import { lectureText, scratch } from '../support/lectures'
import { withoutElectron } from '../support/runtime'

const file = scratch()
const talk = () =>
  file('talk.json', lectureText([{ panels: { rotation: { shown: ['z', 'decay'] } } }, { chapter: 'mehler' }]))
const quiet = { status: 0, stdout: '', stderr: '' }

describe.skipIf(withoutElectron)('figures from the command line', () => {
  test('panels lists a scene’s panels, and says which it shows', async () => {
    const { panels } = await cliJson(['panels', talk(), '--scene', '1'], cli)
    expect(panels.map(({ id, shown }) => [id, shown]).join(' ')).toBe('z,true map,false h,false decay,true loss,false')
    expect(panels[3].name).toBe('Hermite decay')
  })

  test('render draws chosen panels of a data file, under the user’s own headline', async () => {
    const z = normals([1, 'data'], 600)
    const rows = Array.from({ length: 300 }, (_, i) => [z[2 * i], z[2 * i + 1], z[2 * i + 1], z[2 * i]])
    const data = file('RUN.CSV', ['z1,z2,h1,h2', ...rows].join('\n'))
    const flags = [
      '--panel',
      'Fit, h',
      '--headline',
      'Note: $5 <b> & $\\rho$',
      '--no-footer',
      '--svg-text',
      '--width',
      '900',
      '--height',
      '300',
    ]
    expect(await cli(['render', data, ...flags, '--out', file('图.SVG')])).toEqual(quiet)
    const svg = readFileSync(file('图.SVG'), 'utf8')
    expect([...svg.matchAll(/<g id="(\w+)"/g)].map(([, id]) => id)).toEqual(['headline', 'h', 'fit'])
    expect(svg).toMatch(/width="900" height="300"[^]*<text [^>]*>Note: \$5 &#60;b&#62; &#38; <\/text><use /)
  })

  test.skipIf(lacks('pdftotext'))(
    'export writes a lecture as a PDF with its notes, and its panels as they are chosen',
    async () => {
      expect(await cli(['export', talk(), '--notes', '--width', '640', '--out', file('talk.pdf')])).toEqual(quiet)
      expect(run('pdfinfo', file('talk.pdf'))).toMatch(/Pages: +2\n/)
      expect(pdfText(file('talk.pdf'), '1')).toMatch(/Higherdegrees.*Notes1/)
      expect(pdfText(file('talk.pdf'), '1')).not.toContain('Alignment')
    },
  )

  test('a panel that the scene lacks exits 2 with those that it has', async () => {
    expect(await cli(['render', talk(), '--scene', '2', '--panel', 'decay', '--out', file('a.png')])).toEqual({
      status: 2,
      stdout: '',
      stderr: 'mehler-lab: This figure has no panel “decay”. It has formula, exact, partial, gap, slice.\n',
    })
  })

  test.each([
    [['render', '--out', 'a.png', '--headline', 'A', '--no-headline'], 'cannot be used with'],
    [['render', '--out', 'a.png', '--headline', 'x'.repeat(201)], 'at most 200'],
    [['render', '--out', 'a.png', '--panel', ','], 'must name a panel'],
    [['render', '--out', 'a.pdf', '--svg-text'], '.svg'],
    [['render', '--out', 'a.html'], '.png, .svg or .pdf'],
    [['export', 'package.json', '--out', 'a.png'], '.pdf or .html'],
    [['export', '--out', 'a.pdf'], 'file'],
    [['panels', 'missing.json'], 'no file'],
  ])('%j is refused before Electron starts', async (args, cause) => {
    const { status, stderr } = await cliInProcess(args)
    expect([status, stderr.trim().split('\n')]).toEqual([2, [expect.stringContaining(cause)]])
  })
})
