import { existsSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { cli } from '../support/cli'
import { lacks, pdfText, run } from '../support/exports'
import { fixture, lectureText, scratch } from '../support/lectures'
import { withoutElectron } from '../support/runtime'
import { lastStepsOfProof } from '../support/scenes'

const file = scratch()
const talk = () => file('talk.json', lectureText([{}]))

describe.skipIf(withoutElectron)('figures from the command line', () => {
  test.each([
    [[], false],
    [['--notes'], true],
  ])('export %j writes the hand-out', async (flags, hasNotes) => {
    expect((await cli(['export', talk(), ...flags, '--out', file('talk.html')])).status).toBe(0)
    const page = readFileSync(file('talk.html'), 'utf8')
    expect([page.includes('<title>Talk</title>'), page.includes('Notes 1')]).toEqual([true, hasNotes])
  })

  test.skipIf(lacks('pdftotext'))('render writes one panel as a PDF of any shape', async () => {
    const flags = ['--panel', 'loss', '--no-headline', '--lang', 'zh', '--width', '480', '--height', '960']
    expect((await cli(['render', talk(), ...flags, '--out', file('a.pdf')])).status).toBe(0)
    expect(run('pdfinfo', file('a.pdf'))).toMatch(/Pages: +1\n[^]*360 x 720 pts/)
    expect(pdfText(file('a.pdf'), '1')).toMatch(/^对齐损失/)
  })

  test.skipIf(lacks('pdftotext'))('export gives each step of a proof slide a page', async () => {
    const talk = file('talk.json', lectureText([lastStepsOfProof, { chapter: 'mehler' }]))
    expect((await cli(['export', talk, '--width', '640', '--out', file('a.pdf')])).status).toBe(0)
    expect(run('pdfinfo', file('a.pdf'))).toMatch(/Pages: +3\n/)
    expect(['1', '2', '3'].map((page) => pdfText(file('a.pdf'), page))).toEqual(
      ['onlyamatrixisleft', 'keepstheunitsphere', '2.B'].map((words) => expect.stringContaining(words)),
    )
  })

  test.each([
    ['bad TeX in a headline', () => ['render', '--headline', '$\\nope$'], 'Undefined control sequence \\nope'],
    ['a picture for a lecture', () => ['export', fixture('version-1-scene.png')], 'not a lecture'],
    ['columns with no names', () => ['render', file('bare.csv', '1,2,3,4\n4,3,1,1\n'.repeat(50))], 'Name the columns'],
  ])('%s exits 2 with one line, and writes nothing', async (_, args, cause) => {
    const { status, stderr } = await cli([...args(), '--out', file('a.pdf')])
    expect([status, stderr.trim().split('\n'), existsSync(file('a.pdf'))]).toEqual([
      2,
      [expect.stringContaining(cause)],
      false,
    ])
  })
})
