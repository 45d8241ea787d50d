const light = {
  ground: '#ffffff',
  panel: '#f2f4f8',
  grid: '#dde1ea',
  dust: '#b4bccd',
  outline: '#79839a',
  muted: '#525b70',
  ink: '#171c2e',
  accent: '#2f50d4',
  accentSoft: '#dfe6ff',
  good: '#0b7343',
  bad: '#bf2e22',
  badSoft: '#fde6e3',
}

const dark: typeof light = {
  ground: '#11141d',
  panel: '#1b202d',
  grid: '#303749',
  dust: '#535c73',
  outline: '#7c869e',
  muted: '#a9b1c5',
  ink: '#f0f2f8',
  accent: '#8fa8ff',
  accentSoft: '#232e58',
  good: '#5ad398',
  bad: '#ff8f82',
  badSoft: '#43221f',
}

export const themes = { light, dark }
export type ThemeName = keyof typeof themes
export type Theme = typeof light

/** A colour by its role in the theme, or a fixed one. */
export type Ink = keyof Theme | `#${string}`

export const colourOf = (ink: Ink, theme: Theme): string => (ink.startsWith('#') ? ink : theme[ink as keyof Theme])

export const hasHalo = (halo: boolean | 'onDark' | undefined, theme: Theme): boolean =>
  halo === 'onDark' ? theme.ink === dark.ink : !!halo

export const channelsOf = (colour: string): number[] => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16))

/** The ends of the scale for signed values, which stay apart for colour-blind eyes. */
export const signedInks = { negative: '#2b6fe3', positive: '#ee6a1a' } as const

/** The inks for categories follow Okabe and Ito's colour-blind-safe set. */
export const categoryInks = [
  '#0072b2',
  '#e69f00',
  '#009e73',
  '#cc79a7',
  '#56b4e9',
  '#d55e00',
  '#b5a800',
  '#8a8f9c',
] as const

/** Type sizes. At 1920×1080 a unit is a pixel, and nothing may be under 20. */
export const sizes = { title: 44, heading: 27, formula: 32, body: 25, small: 22, least: 21 }
