import { killWorkers } from '../probes'
import { pick } from './pick'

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
  'm',
  'p',
  'i',
  'd',
  'Escape',
  'BracketLeft',
  'BracketRight',
  'ControlOrMeta+z',
  'ControlOrMeta+z',
  'ControlOrMeta+Shift+z',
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

/** What a user does to a figure. Each action has its weight, its name, and a function of some numbers from 0 to 1. */
export function exploring(app) {
  const { page } = app
  return [
    [40, 'control', ([which, value]) => page.evaluate(workControl, { which, value, formulas: FORMULAS, typed: TYPED })],
    [12, 'chapter', ([a]) => page.keyboard.press(String(1 + Math.floor(9 * a)))],
    [18, 'key', ([a]) => page.keyboard.press(pick(KEYS, a))],
    [
      14,
      'drag',
      async ([a, b, c, d]) => {
        const { x, y, width, height } = await page.locator('.figure canvas[role=img]').boundingBox()
        await page.mouse.move(x + a * width, y + b * height)
        await page.mouse.down()
        await page.mouse.move(x + c * width, y + d * height, { steps: 2 })
        await page.mouse.up()
      },
    ],
    [4, 'zoom', ([a]) => page.mouse.wheel(0, 3000 * (a - 0.5))],
    [4, 'resize', ([a]) => app.resize(...pick(SIZES, a))],
    [3, 'kill workers', () => killWorkers(app)],
    [3, 'lose context', () => page.evaluate(() => probes.loseContext())],
  ]
}
