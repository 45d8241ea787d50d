import { project } from '@renderer/figure/charts/view'

/** Where a point of a cloud is seen, in the page's pixels. */
export async function onPage(app, point, cloud = 0) {
  const { view, framing, size } = await app.page.evaluate((index) => {
    const { marks, framing, size } = mehlerLab.shown()
    return { view: marks.filter(({ type }) => type === 'cloud')[index].view, framing, size }
  }, cloud)
  const canvas = await app.page.locator('.figure canvas[role=img]').boundingBox()
  const [x, y] = project(view, point)
  const ratio = canvas.width / size.width
  return [canvas.x + ratio * (framing.left + framing.scale * x), canvas.y + ratio * (framing.top + framing.scale * y)]
}
