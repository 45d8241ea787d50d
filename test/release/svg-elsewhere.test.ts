import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { cli } from '../support/cli'
import { lacks, run, worstPatch } from '../support/exports'
import { lectureText, scratch } from '../support/lectures'
import { picture } from '../support/pixels'
import { withoutElectron } from '../support/runtime'

const file = scratch()

async function render(name, ...flags) {
  const talk = file('talk.json', lectureText([{}]))
  expect((await cli(['render', talk, ...flags, '--out', file(name)])).status).toBe(0)
  return readFileSync(file(name))
}

function rsvg(svg) {
  run('rsvg-convert', file('drawn.svg', svg), '-o', file('drawn.png'))
  return picture(readFileSync(file('drawn.png')))
}

const rgba = ({ width, height, at }) =>
  new Uint8Array(4 * width * height).map((_, i) => at((i >> 2) % width, (i >> 2) / width)[i & 3])

describe.skipIf(withoutElectron || lacks('rsvg-convert'))('an SVG in a program that ignores embedded fonts', () => {
  test('has outlines unless told otherwise, and looks like the PNG', async () => {
    const svg = String(await render('a.svg'))
    expect(svg).not.toContain('<text')
    expect(worstPatch(rgba(rsvg(svg)), rgba(picture(await render('a.png'))), 1920)).toBeLessThan(25)
  })

  test('keeps words that are text clear of its formulas', async () => {
    const svg = String(
      await render('a.svg', '--svg-text', '--transparent', '--headline', 'Some words before $x^2+y^2$'),
    )
    const without = (unwanted) => rsvg(svg.replace(unwanted, '').replace(/<(image|path(?! id))[^>]*><\/\w+>/g, ''))
    const [words, formulas] = [without(/<use .*?<\/use>/g), without(/<text .*?<\/text>/g)]
    const inked = ([, , , alpha]) => alpha > 64
    expect(Math.min(words.shareOf(inked), formulas.shareOf(inked))).toBeGreaterThan(0.003)
    expect(words.shareOf((pixel, x, y) => inked(pixel) && inked(formulas.at(x, y)))).toBe(0)
  })
})
