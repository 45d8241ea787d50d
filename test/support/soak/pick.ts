/** The item at a place from 0 to 1. */
export const pick = (list, place) => list[Math.floor(place * list.length)]
