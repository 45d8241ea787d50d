import { expect } from 'vitest'
import { languages } from '@shared/base/phrase'
import { drawFigure } from './figures'

/** Runs in the page: everything that is wrong with the figure's words and shapes. */
export function layoutFaults() {
  const { marks, framing } = mehlerLab.shown()
  const texts = marks.filter(({ type }) => type === 'text')
  const faults = []
  const overlap = (a, b, start, length) =>
    Math.min(a[start] + a[length], b[start] + b[length]) - Math.max(a[start], b[start])
  for (const [i, { source, size, box, runs, halo }] of texts.entries()) {
    const set = runs.map(({ run }) => run.text ?? '').join('')
    if (size < 20) faults.push(`small: ${source}`)
    if (/NaN|Infinity|undefined|\[object/.test(source)) faults.push(`not a value: ${source}`)
    if (/\\[a-z]|[_^]\{/.test(set)) faults.push(`raw TeX: ${source}`)
    if (runs.some(({ run }) => run.text === '…')) faults.push(`cut short: ${source}`)
    if (box.x < 4 || box.y < 4 || box.x + box.width > framing.width - 4 || box.y + box.height > 1076)
      faults.push(`outside: ${source}`)
    for (const other of texts.slice(0, i))
      if (overlap(box, other.box, 'x', 'width') > 2 && overlap(box, other.box, 'y', 'height') > (halo ? 6 : 2))
        faults.push(`overlap: ${source} | ${other.source}`)
  }
  for (const { path } of marks) if (/NaN|Infinity/.test(path)) faults.push(`broken path: ${path.slice(0, 60)}`)
  for (const panel of document.querySelectorAll('.rail, .panel .scrolling'))
    if (panel.scrollWidth > panel.clientWidth + 1) faults.push(`too wide: ${panel.className}`)
  return faults
}

/** Shows a scene in both languages, and checks that the window sets the same words at the same widths as Node does. */
export async function expectDrawnAsUnderNode(app, scene) {
  const textsOf = (marks) => marks.filter(({ type }) => type === 'text')
  // Training is chaotic, so its digits may differ between two versions of V8.
  const trains = scene.chapter === 'learn' || (scene.chapter === 'pixels' && !!scene.settings.pixels?.view)
  const wordsOf = (texts) => texts.map(({ source }) => (trains ? source.replace(/\d/g, '0') : source))
  await app.show(scene)
  for (const language of languages) {
    const { framing, marks } = await app.page.evaluate(() => {
      const { framing, marks } = mehlerLab.shown()
      return { framing, marks: marks.map(({ type, source, box }) => ({ type, source, box })) }
    })
    const [inWindow, underNode] = [marks, drawFigure(scene, { page: framing, language }).marks].map(textsOf)
    expect(wordsOf(inWindow), language).toEqual(wordsOf(underNode))
    const gaps = inWindow.map(({ box }, i) => Math.abs(box.width - underNode[i].box.width) / Math.max(200, box.width))
    expect(Math.max(...gaps), language).toBeLessThan(0.05)
    expect(await app.page.evaluate(layoutFaults), language).toEqual([])
    await app.page.keyboard.press('l')
    await app.settled()
  }
  expect(await app.page.locator('[role=alert]').allTextContents()).toEqual([])
}
