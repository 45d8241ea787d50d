import { expect, test } from 'vitest'
import { Definitions, shapeToSvg } from '@renderer/draw/svg-marks'
import { themes } from '@renderer/figure/theme'
import { drawFigure, sceneOf, twist } from '../../support/figures'

test('the cube is outlined in the dark theme alone, where its ink is as light as the dots', () => {
  const cube = drawFigure(sceneOf('rotation', {}, { map: twist })).marks.find(
    ({ path }) => path?.split('M').length === 13,
  )
  const strokes = (theme) =>
    [...shapeToSvg(cube, theme, new Definitions('')).matchAll(/ stroke="(#\w+)"/g)].map(([, colour]) => colour)
  expect(strokes(themes.dark)).toEqual([themes.dark.ground, themes.dark.ink])
  expect(strokes(themes.light)).toEqual([themes.light.ink])
})

test('each label of the triangle lies on a disc of the ground', () => {
  const { marks } = drawFigure(sceneOf('rotation', { showTriangle: true }))
  const under = marks.flatMap(({ source }, i) => (/^\$[ABC]\$$/.test(source) ? marks[i - 1].fill : []))
  expect(under).toEqual(new Array(6).fill('ground'))
})
