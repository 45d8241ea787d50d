/** The ids of a hand-out's elements. `end` is the last in the file, so a file that lacks it was cut short. */
export const handoutIds = {
  app: 'handout-app',
  lecture: 'handout-lecture',
  fonts: 'handout-fonts',
  notice: 'handout-notice',
  end: 'handout-end',
}

/** What a hand-out may say in place of the app. */
export type NoticeName = 'noScripts' | 'opening' | 'tooOld' | 'noWebAssembly' | 'damaged' | 'failed'

/** The oldest browsers that a hand-out is built for. docs/browsers.md names the feature that sets each. */
export const oldestBrowsers = { safari: '16.4', chrome: '110', firefox: '121' }
