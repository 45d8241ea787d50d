export interface Screen {
  id: number
  internal: boolean
}

export interface DisplayRoles<Display> {
  audience: Display
  presenter?: Display
}

/**
 * The presenter keeps the laptop's own display, or else the primary one. The audience gets another: the one that the
 * window is on, if the lecturer has already dragged it there.
 */
export function assignDisplays<Display extends Screen>(
  displays: Display[],
  { primary, current, swapped }: { primary: number; current: number; swapped: boolean },
): DisplayRoles<Display> {
  const own = displays.find(({ internal }) => internal) ?? displays.find(({ id }) => id === primary) ?? displays[0]
  const others = displays.filter((display) => display !== own)
  const other = others.find(({ id }) => id === current) ?? others.at(0)
  if (!other) return { audience: own }
  return swapped ? { audience: own, presenter: other } : { audience: other, presenter: own }
}
