import axeCore from 'axe-core'

/**
 * The faults of access that axe finds in a page, with every folded panel open. Only serious and critical ones count,
 * unless `minorToo` is set. `within` is a selector.
 */
export async function axeViolations(page, { within = undefined, minorToo = false } = {}) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axeCore.source)
  return page.evaluate(
    async ({ within, minorToo }) => {
      const folded = [...document.querySelectorAll('details:not([open])')]
      for (const details of folded) details.open = true
      const { violations } = await axe.run(within ?? document, { preload: false, resultTypes: ['violations'] })
      for (const details of folded) details.open = false
      return violations
        .filter(({ impact }) => minorToo || impact === 'serious' || impact === 'critical')
        .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`)
    },
    { within, minorToo },
  )
}
