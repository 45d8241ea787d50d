import { range } from '@shared/base/numbers'
import { verbatim } from '@shared/base/phrase'
import { type Controls, defineChapter } from '../../figure/chapter'
import { buttons, choice } from '../../figure/controls'
import { alignButton } from '../common/controls'
import { uncover } from '../common/covered'
import { figure } from './figure'
import { canTurn, type Context, reportOf, settingsSchema } from './settings'

function controls(context: Context): Controls {
  const { settings, change } = context
  const report = reportOf(context)
  const labels = report?.sample.labels ?? []
  const colours = [
    { value: 'z' as const, label: { en: 'direction of z', zh: 'z 的方向' } },
    { value: 'residual' as const, label: { en: 'residual', zh: '残差' } },
    ...labels.map(({ name }, value) => ({ value, label: verbatim(name) })),
  ]
  const axisNames = Object.fromEntries(
    range(1, report?.sample.z.width ?? 0).map((axis) => [axis - 1, verbatim(`z${axis}`)]),
  )
  return {
    key: 'align',
    main: [
      buttons(
        { id: 'open-data', label: { en: 'Open z and h…', zh: '打开 z 和 h…' }, primary: true, action: 'open-data' },
        { ...alignButton(context), disabled: !report || !canTurn(report) },
      ),
      {
        type: 'choice',
        id: 'colour',
        label: { en: 'Colour', zh: '着色' },
        value: String(settings.colour),
        options: colours.map(({ value, label }) => ({ id: String(value), label, edit: change({ colour: value }) })),
      },
      !!report &&
        report.dimension > 3 &&
        settings.axes.map((axis, i) =>
          choice(
            { id: `axis-${i + 1}`, label: { en: `Axis ${i + 1}`, zh: `轴 ${i + 1}` }, value: String(axis) },
            axisNames,
            (chosen) => change({ axes: settings.axes.with(i, Number(chosen)) }),
          ),
        ),
    ],
    more:
      !!settings.report &&
      buttons({
        id: 'example',
        label: { en: 'Back to the example', zh: '回到示例' },
        action: change({ report: null, colour: 'z', axes: [0, 1, 2] }),
      }),
  }
}

export default defineChapter({
  id: 'data',
  order: 9,
  name: { en: 'Your data', zh: '你的数据' },
  settings: settingsSchema,
  enter: uncover,
  figure,
  controls,
})
