import { join } from 'node:path'
import { uniforms } from '@shared/math/random'
import { killWorkers } from './probes'

const FORMULAS = [
  'z1; z2',
  'z1*z2; z3; abs(z1)',
  '1/z1; z2',
  'exp(z1^2)',
  'log(z1); z2',
  '3; z2',
  'z1 +',
  'sign(z1); z1',
  '1e30*z1; z2',
  'he8(z1); z2; z3',
  '$\\x',
]
const TYPED = ['0', '1', '０。５', '-1', '1e999', 'abc', '', '0.9999999', '1e-9', '4294967295', '100']
const KEYS = [
  'Space',
  'n',
  'r',
  'a',
  'q',
  'u',
  'g',
  'j',
  'k',
  'c',
  't',
  'l',
  'e',
  'Shift+E',
  'x',
  'Shift+X',
  'Escape',
  'BracketLeft',
  'BracketRight',
  'Control+z',
  'Control+z',
  'Control+Shift+z',
]
const SIZES = [
  [1280, 720],
  [1024, 768],
  [960, 600],
  [1500, 640],
  [1600, 900],
]

/** Runs in the page: works one of the side panel's controls, favouring the ends of its range. */
function workControl({ which, value, formulas, typed }) {
  for (const details of document.querySelectorAll('.scrolling details')) details.open = true
  const controls = [
    ...document.querySelectorAll(
      '.scrolling :is(input, select, textarea, button):not(:disabled, [data-control="open-data"])',
    ),
  ]
  const control = controls[Math.floor(which * controls.length)]
  const from = (list) => list[Math.floor(value * list.length)]
  if (!control) return
  if (control.matches('button, [type=checkbox], [type=radio]')) return control.click()
  if (control.type === 'range')
    control.value = +control.min + (control.max - control.min) * Math.min(1, Math.max(0, 1.5 * value - 0.25))
  else
    control.value = from(
      control.options
        ? [...control.options].map((option) => option.value)
        : control.matches('textarea')
          ? formulas
          : typed,
    )
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type))
  for (const key of ['Enter', 'Escape']) control.dispatchEvent(new KeyboardEvent('keydown', { key }))
}

/** Returns a function that does one seeded random thing to the app, and says what it was. */
export function randomUser(app, seed) {
  const { page } = app
  let turn = 0
  const actions = [
    [40, 'control', ([which, value]) => page.evaluate(workControl, { which, value, formulas: FORMULAS, typed: TYPED })],
    [12, 'chapter', ([a]) => page.keyboard.press(String(1 + Math.floor(9 * a)))],
    [18, 'key', ([a]) => page.keyboard.press(KEYS[Math.floor(a * KEYS.length)])],
    [
      14,
      'drag',
      async ([a, b, c, d]) => {
        const { x, y, width, height } = await page.locator('.figure canvas').boundingBox()
        await page.mouse.move(x + a * width, y + b * height)
        await page.mouse.down()
        await page.mouse.move(x + c * width, y + d * height, { steps: 2 })
        await page.mouse.up()
      },
    ],
    [4, 'zoom', ([a]) => page.mouse.wheel(0, 3000 * (a - 0.5))],
    [4, 'resize', ([a]) => app.resize(...SIZES[Math.floor(a * SIZES.length)])],
    [3, 'kill workers', () => killWorkers(app)],
    [3, 'lose context', () => page.evaluate(() => probes.loseContext())],
    [
      2,
      'export',
      async ([a]) => {
        await app.answerDialogs(join(app.folder, 'soak.png'))
        await page.keyboard.press('Control+s')
        await page.waitForTimeout(1500 * a)
        await page.evaluate(() => document.querySelector('[data-control="cancel"]')?.click())
      },
    ],
  ]
  const wheel = actions.flatMap(([weight, ...action]) => new Array(weight).fill(action))

  return async () => {
    const [pick, ...numbers] = uniforms([seed, 'soak', turn++], 5)
    const [name, act] = wheel[Math.floor(pick * wheel.length)]
    await act(numbers)
    await page.evaluate(() => new Promise(requestAnimationFrame))
    return name
  }
}
