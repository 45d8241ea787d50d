import { readdirSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { defaultTraining } from '@shared/learning/settings'
import { cli } from '../support/cli'
import { lacks, pdfText, run } from '../support/exports'
import { lectureText, scratch } from '../support/lectures'
import { withoutElectron } from '../support/runtime'

const file = scratch()
const exportPdf = (scenes) =>
  cli(['export', file('talk.json', lectureText(scenes)), '--width', '480', '--out', file('talk.pdf')])

describe.skipIf(withoutElectron)('a long lecture as PDF', () => {
  test.skipIf(lacks('pdftotext'))('is one document, with the words and the tags of every batch', async () => {
    const scenes = Array.from({ length: 17 }, (_, i) => ({ seed: 101 + i }))
    expect(await exportPdf(scenes)).toEqual({ status: 0, stdout: '', stderr: '' })
    const path = file('talk.pdf')
    expect(run('pdfinfo', path)).toMatch(/Title: +Talk\n[^]*Tagged: +yes[^]*Pages: +17\n/)
    for (const page of [1, 8, 9, 17]) expect(pdfText(path, String(page))).toContain(`seed${100 + page}`)
    const tagged = run('pdfinfo', '-struct-text', path)
    expect(tagged.match(/(?<=seed ?)\d+/g).map(Number)).toEqual(scenes.map(({ seed }) => seed))
    expect(tagged.match(/^Document/gm)).toHaveLength(1)
  })

  // To draw the scenes before the fault would take hours.
  const slow = (count) => Array.from({ length: count }, (_, seed) => ({ seed, samples: 1e9 }))
  const training = { ...defaultTraining, mixing: { kind: 'formula', text: 'log(z1); z2' } }
  test.each([
    ['too many scenes', slow(501), /500/],
    [
      'a late map with no value',
      [...slow(499), { map: { kind: 'formula', text: 'log(z1); z2' } }],
      /Scene 500: .*finite/,
    ],
    ['a late mixing with none', [...slow(499), { chapter: 'learn', settings: { learn: { training } } }], /Scene 500: /],
  ])('with %s is refused before the work', async (_, scenes, cause) => {
    const { status, stderr } = await exportPdf(scenes)
    expect([status, stderr.trim().split('\n')]).toEqual([2, [expect.stringMatching(cause)]])
    expect(readdirSync(file(''))).toEqual(['talk.json'])
  })
})
