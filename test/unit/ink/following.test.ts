import fc from 'fast-check'
import * as v from 'valibot'
import { describe, expect, test } from 'vitest'
import { showPanel, toggleEnlarged } from '@renderer/chapters/panel-edits'
import { frame, frameScrolling } from '@renderer/figure/framing'
import { centre, distance } from '@renderer/figure/geometry'
import { PanelGlide } from '@renderer/figure/layout/glide'
import { inkLayers } from '@renderer/figure/layout/ink'
import { regionsOf } from '@renderer/figure/layout/ink-regions'
import { channelsOf, colourOf, themes } from '@renderer/figure/theme'
import { memoize } from '@shared/base/memoize'
import { range } from '@shared/base/numbers'
import { inkColours, inkSchema } from '@shared/document/ink'
import { drawFigure, figures, sceneOf, twist } from '../../support/figures'
import { inkOn, placedOn, ring, segment } from '../../support/ink'
import { between, holds } from '../../support/properties'

const pages = {
  sidebars: frame({ width: 888, height: 720 }),
  fullHd: frame({ width: 1920, height: 1080 }),
  fourK: frame({ width: 3840, height: 2160 }),
  fourByThree: frame({ width: 1600, height: 1200 }),
  phone: frameScrolling({ width: 1080, height: 1500 }, 3),
}
const scenes = Object.fromEntries(figures)
const drawnOnce = memoize((key) => {
  const [name, shape, enlarged] = key.split(' ')
  return drawFigure(enlarged ? toggleEnlarged(enlarged)(scenes[name]) : scenes[name], { page: pages[shape] })
}, 200)
const drawn = (...key) => drawnOnce(key.join(' '))
const shape = fc.constantFrom(...Object.keys(pages))
const share = between(0.15, 0.85)
const inside = ({ x, y, width, height }, across, down) => [x + across * width, y + down * height]
const boxOf = ({ parts }, id) => parts.find((part) => part.id === id).box
const viewIn = ({ layers }, id) => layers.find((layer) => layer.id === id).marks.find(({ view }) => view)?.view
const dotIn = ({ origin, unit }, [x, y]) => [origin[0] + unit * x, origin[1] - unit * y]
const dotAt = ({ origin, unit }, [x, y]) => [(x - origin[0]) / unit, (origin[1] - y) / unit]
const cloudPanels = (figure) => figure.parts.map(({ id }) => id).filter((id) => viewIn(figure, id))

describe('ink follows what it is drawn on', () => {
  test('a ring stays round its dot in any shape, enlarged or not', () => {
    const name = fc.constantFrom('rotation', 'rotation-twist', 'ou', 'hermite-time')
    const offset = fc.tuple(between(-0.45, 0.45), between(-0.45, 0.45))
    holds([name, shape, shape, fc.nat(), offset, fc.boolean()], (name, from, to, pick, offset, enlarges) => {
      const before = drawn(name, from)
      const id = cloudPanels(before)[pick % cloudPanels(before).length]
      const after = enlarges ? drawn(name, to, id) : drawn(name, to)
      const [was, is] = [viewIn(before, id), viewIn(after, id)]
      const side = Math.min(was.box.width, was.box.height)
      const dot = dotAt(
        was,
        centre(was.box).map((middle, axis) => middle + side * offset[axis]),
      )
      const [{ bounds }] = placedOn(after, inkOn(before, [ring(dotIn(was, dot), 0.4 * was.unit)]))
      expect(distance(centre(bounds), dotIn(is, dot))).toBeLessThan(0.5)
      expect(bounds.width / is.unit).toBeCloseTo(0.8, 1)
    })
  })

  test('a ring zooms with the camera, and goes when its dot leaves the view', () => {
    const before = drawn('rotation', 'fullHd')
    const [id] = cloudPanels(before)
    const ink = inkOn(
      before,
      [0.5, 3].map((x) => ring(dotIn(viewIn(before, id), [x, 0]))),
    )
    const after = drawFigure({ ...scenes.rotation, camera: { ...scenes.rotation.camera, zoom: 3 } })
    const placed = placedOn(after, ink)
    expect(placed).toHaveLength(1)
    expect(distance(centre(placed[0].bounds), dotIn(viewIn(after, id), [0.5, 0]))).toBeLessThan(0.5)
  })

  test('a ring keeps its place on a graph, whose labels do not stretch with it', () => {
    const areaIn = ({ layers }) => layers.find(({ id }) => id === 'decay').marks.find(({ clip }) => clip).clip
    holds([shape, shape, share, share], (from, to, across, down) => {
      const [before, after] = [drawn('rotation', from), drawn('rotation', to, 'decay')]
      const [{ bounds }] = placedOn(after, inkOn(before, [ring(inside(areaIn(before), across, down))]))
      expect(distance(centre(bounds), inside(areaIn(after), across, down))).toBeLessThan(0.5)
    })
  })

  test('a line of writing anywhere is valid, lies where it was drawn, and is only ever moved and magnified', () => {
    const name = fc.constantFrom('rotation', 'ou', 'mehler', 'spectrum-map', 'proof-step-2')
    holds([name, shape, shape, between(0.05, 0.5), between(0.03, 0.9)], (name, from, to, across, down) => {
      const before = drawn(name, from)
      const [x, y] = inside({ ...before.framing, x: 0, y: 0 }, across, down)
      const letters = range(0, 5).map((i) => ring([x + 52 * i, y + 6 * (i % 2)], 18))
      const lines = [...letters, segment([x - 20, y + 40], [x + 280, y + 42])]
      const ink = v.parse(inkSchema, inkOn(before, lines))
      const [here, there] = [before, drawn(name, to)].map((figure) => placedOn(figure, ink).flatMap(({ line }) => line))
      for (const [i, point] of lines.flat().entries()) expect(distance(here[i], point)).toBeLessThan(0.5)
      const [{ scale }] = placedOn(drawn(name, to), ink)
      for (const [i, point] of here.entries()) {
        const offset = [0, 1].map((axis) => there[0][axis] + scale * (point[axis] - here[0][axis]))
        expect(distance(there[i], offset)).toBeLessThan(1)
      }
    })
  })

  test('an arrow between two clouds keeps both ends, and its head keeps its shape', () => {
    const dot = fc.tuple(between(-2, 2), between(-2, 2))
    holds([shape, shape, dot, dot], (from, to, a, b) => {
      const ends = (figure) => [a, b].map((dot, i) => dotIn(viewIn(figure, cloudPanels(figure)[i]), dot))
      const [before, after] = [drawn('rotation', from), drawn('rotation', to)]
      const [tail, tip] = ends(before)
      const barb = segment([tip[0] - 20, tip[1] - 20], tip)
      const [shaft, head] = placedOn(after, inkOn(before, [segment(tail, tip), barb]))
      expect(distance(shaft.line[0], ends(after)[0])).toBeLessThan(0.5)
      for (const { line } of [shaft, head]) expect(distance(line.at(-1), ends(after)[1])).toBeLessThan(0.5)
      expect(distance(head.line[0], head.line.at(-1)) / head.scale).toBeCloseTo(20 * Math.SQRT2, 0)
    })
  })

  test('a highlight stays on its word as the headline shrinks, wraps or is edited', () => {
    const headline = 'A rotation keeps every distance, while a twist keeps only the Gaussian law itself'
    const withHeadline = (headline, shape) =>
      drawFigure(sceneOf('rotation', {}, { panels: { rotation: { headline } } }), { page: pages[shape] })
    function wordIn({ parts, layers }) {
      const [region] = regionsOf(parts, layers)
      const start = region.text().indexOf('Gaussian')
      return [0, 7].map((i) => region.letters()[start + i].centre)
    }
    const before = withHeadline(headline, 'fullHd')
    const ink = inkOn(before, [segment(...wordIn(before))], { tool: 'highlighter', colour: 'yellow' })
    for (const after of [
      ...Object.keys(pages).map((to) => withHeadline(headline, to)),
      withHeadline(`So: ${headline}`, 'fullHd'),
    ]) {
      const [{ line }] = placedOn(after, ink)
      expect(distance(line[0], wordIn(after)[0])).toBeLessThan(8)
      expect(distance(line.at(-1), wordIn(after)[1])).toBeLessThan(8)
    }
  })

  test('all the ink on a board moves as one, and stays on the page', () => {
    const board = sceneOf('rotation', {}, { content: { layout: 'board', text: '' } })
    const ink = inkOn(drawFigure(board), [ring([30, 30]), ring([1890, 1050])])
    for (const page of Object.values(pages)) {
      const after = drawFigure(board, { page })
      const [a, b] = placedOn(after, ink).map(({ bounds }) => centre(bounds))
      expect((b[0] - a[0]) / (b[1] - a[1])).toBeCloseTo(1860 / 1020, 3)
      expect(Math.min(...a, after.framing.width - b[0], after.framing.height - b[1])).toBeGreaterThan(0)
    }
  })

  test('ink on a panel stays on side B of a comparison, and ink on A goes with A', () => {
    const part = (id, x) => ({ id, panel: 'decay', box: { x, y: 0, width: 400, height: 400 } })
    const figure = (...parts) => ({ framing: pages.fullHd, parts, layers: [] })
    const [alone, compared] = [figure(part('decay', 0)), figure(part('a:decay', 0), part('decay', 1000))]
    const middles = (...given) => placedOn(...given).map(({ bounds }) => Math.round(centre(bounds)[0]))
    expect(middles(compared, inkOn(alone, [ring([100, 100])]))).toEqual([1100])
    const ink = inkOn(compared, [ring([100, 100]), ring([1300, 100])])
    expect([middles(compared, ink), middles(alone, ink)]).toEqual([[100, 1300], [300]])
  })
})

describe('ink as marks', () => {
  const before = () => drawn('rotation', 'fullHd')
  const inkMarks = ({ layers }) => layers.filter(({ id }) => id.startsWith('ink')).flatMap(({ marks }) => marks)
  const onDecay = (style) => inkOn(before(), [ring(centre(boxOf(before(), 'decay')))], style)

  test('fades out with a panel that is hidden', () => {
    const scene = { ...scenes.rotation, ink: onDecay() }
    const [shown, hidden] = [scene, showPanel('decay', false)(scene)].map((each) => drawFigure(each))
    expect([inkMarks(shown).length, inkMarks(hidden).length]).toEqual([1, 0])
    const glide = new PanelGlide()
    glide.advance('rotation', 'shown', 0)
    glide.blend(shown.layers)
    for (const time of [0, 76]) glide.advance('rotation', 'hidden', time)
    expect(glide.blend(hidden.layers).find(({ path }) => path === inkMarks(shown)[0].path).fade).toBeCloseTo(0.5)
  })

  test('is not outlined again while the clock runs', () => {
    const scene = { ...scenes.rotation, map: twist, ink: onDecay() }
    const [[first], [later]] = [0, 0.5].map((step) => inkMarks(drawFigure({ ...scene, step })))
    expect(later).toBe(first)
  })

  test('waits for the answer if it was drawn after it', () => {
    const ink = [...onDecay(), ...onDecay({ afterAnswer: true })]
    const question = { text: 'Which?', choices: [], correct: [], answer: '' }
    const count = (answered) =>
      inkMarks(drawFigure({ ...scenes.rotation, ink, question: { ...question, answered } })).length
    expect([count(false), count(true)]).toEqual([1, 2])
  })

  function contrast(...colours) {
    const linear = (channel) => (channel <= 10 ? channel / 3295 : ((channel / 255 + 0.055) / 1.055) ** 2.4)
    const lights = colours.map(([r, g, b]) => 0.05 + 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b))
    return Math.max(...lights) / Math.min(...lights)
  }
  const box = { x: 0, y: 0, width: 1920, height: 1080 }
  const marksOver = (marks, style, times = 1) => {
    const [parts, layers] = [[{ id: 'picture', box }], [{ id: 'picture', marks }]]
    const ink = inkOn({ framing: box, parts, layers }, Array(times).fill(ring([99, 99])), style)
    return inkLayers(ink, parts, layers)[0].marks
  }

  test.each(inkColours.pen)('a %s pen shows on both grounds, and on a white or a black picture', (colour) => {
    for (const theme of Object.values(themes)) {
      const best = (marks, ground) =>
        Math.max(
          ...marks.map(({ fill, stroke }) => contrast(...[colourOf(fill ?? stroke, theme), ground].map(channelsOf))),
        )
      expect(best(marksOver([], { colour }), theme.ground)).toBeGreaterThan(4.5)
      for (const ground of ['#ffffff', '#000000'])
        expect(best(marksOver([{ type: 'image', box }], { colour }), ground)).toBeGreaterThan(3)
    }
  })

  test.each(inkColours.highlighter)(
    'text can be read under a %s highlighter, however often it has passed',
    (colour) => {
      const marks = marksOver([], { tool: 'highlighter', colour }, 5)
      expect(marks).toHaveLength(1)
      const [{ stroke, opacity }] = marks
      const under = (paint) => channelsOf(paint).map((value, i) => value + opacity * (channelsOf(stroke)[i] - value))
      for (const { ink, ground } of Object.values(themes))
        expect(contrast(under(ink), under(ground))).toBeGreaterThan(4.5)
    },
  )
})
