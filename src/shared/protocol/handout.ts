/** The ids of the elements in which a hand-out carries its app, its lecture and its fonts. */
export const handoutIds = { app: 'handout-app', lecture: 'handout-lecture', fonts: 'handout-fonts' }
