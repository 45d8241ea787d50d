/** Outlines on a grid of 16. */
export const icons = {
  close: 'M4 4l8 8M12 4l-8 8',
  previous: 'M10 3L5 8l5 5',
  next: 'M6 3l5 5-5 5',
  play: 'M5 3l8 5-8 5z',
  pause: 'M5.5 3.5v9M10.5 3.5v9',
  enlarge: 'M9.5 2.5h4v4M13.5 2.5l-4 4M6.5 13.5h-4v-4M2.5 13.5l4-4',
  shrink: 'M13.5 6.5h-4v-4M9.5 6.5l4-4M2.5 9.5h4v4M6.5 9.5l-4 4',
  hide: 'M1.5 8c3-5.5 10-5.5 13 0c-3 5.5-10 5.5-13 0M3 13.5l10-11',
  undo: 'M5.5 3L2.5 6l3 3M2.5 6h7.5a3.5 3.5 0 0 1 0 7H7',
  redo: 'M10.5 3l3 3-3 3M13.5 6H6a3.5 3.5 0 0 0 0 7h3',
  again: 'M3 8a5 5 0 1 0 1.6-3.7M4 1.8v3h3',
  pen: 'M2 14l1-4 8-8 3 3-8 8zM9.5 3.5l3 3',
  highlighter: 'M4 8l6-6 4 4-6 6zM4 8l-2 5h4l2-1M10 14.5h4.5',
  eraser: 'M5 14l-3.5-3.5 8-8 5 5L8 14zM5 7l5 5M8 14h6',
  bin: 'M2.5 4h11M6 4V2h4v2M4 4l.7 10h6.6L12 4',
  grid: 'M2 2.5h4.5v4H2zM9.5 2.5H14v4H9.5zM2 9.5h4.5v4H2zM9.5 9.5H14v4H9.5z',
  list: 'M2.5 4h11M2.5 8h11M2.5 12h11',
  flask: 'M5.5 2h5M6.5 2v4.5L2.8 13a.7.7 0 0 0 .6 1h9.2a.7.7 0 0 0 .6-1L9.5 6.5V2M4.5 10.5h7',
  book: 'M8 4C6.5 2.8 4 2.6 1.8 3v9.6c2.2-.4 4.7-.2 6.2 1 1.5-1.2 4-1.4 6.2-1V3C12 2.6 9.5 2.8 8 4v9.6',
  moon: 'M13.5 9.5A6 6 0 1 1 6.5 2.5a5 5 0 0 0 7 7z',
  tick: 'M3 8.5l3.5 3.5L13 4.5',
}

export type IconName = keyof typeof icons
