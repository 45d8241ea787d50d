import { expect, test } from 'vitest'
import { channelsOf, themes } from '@renderer/figure/theme'

/** As WCAG defines it. */
function contrast(...colours) {
  const [a, b] = colours.map((colour) => {
    const [r, g, b] = channelsOf(colour).map((c) =>
      c / 255 <= 0.04045 ? c / 255 / 12.92 : ((c / 255 + 0.055) / 1.055) ** 2.4,
    )
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05
  })
  return Math.max(a, b) / Math.min(a, b)
}

test('the measure is WCAG’s', () => expect(contrast('#767676', '#ffffff')).toBeCloseTo(4.54, 2))

test.each(Object.entries(themes))('every ink for text has 4.5:1 on every ground of the %s theme', (_, theme) => {
  for (const ink of ['ink', 'muted', 'accent', 'good', 'bad'])
    for (const ground of ['ground', 'panel', 'accentSoft', 'badSoft'])
      expect(contrast(theme[ink], theme[ground]), `${ink} on ${ground}`).toBeGreaterThanOrEqual(4.5)
  expect(contrast(theme.outline, theme.ground)).toBeGreaterThanOrEqual(3)
})
