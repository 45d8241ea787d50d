import { range } from '@shared/base/numbers'
import { verbatim } from '@shared/base/phrase'
import type { Report } from '@shared/data/report'
import { type Controls, defineChapter, type Figure } from '../../figure/chapter'
import { buttons, choice, type ControlList } from '../../figure/controls'
import { alignButton } from '../common/controls'
import { uncover } from '../common/covered'
import { checkpointFigure } from './checkpoint-figure'
import { comparing } from './comparing'
import { embeddingFigure } from './embedding-figure'
import { latentFigure } from './latent-figure'
import { type Context, reportOf, settingsSchema, turnOf, variantOf } from './settings'

function figure(context: Context): Figure {
  const report = reportOf(context)
  if (report?.dimension === null) return embeddingFigure(context, report)
  if (report?.checkpoints && !context.settings.lastInDetail)
    return checkpointFigure(context, report, report.checkpoints)
  return latentFigure(context, report)
}

function cloudControls({ settings, change }: Context, report?: Report): ControlList {
  const hasZ = report?.dimension !== null
  const symbol = hasZ ? 'z' : 'h'
  const width = !report ? 0 : (report.dimension === null ? report.sample.h : report.sample.z).width
  const colours = [
    { value: 'z' as const, label: { en: `direction of ${symbol}`, zh: `${symbol} 的方向` } },
    ...(hasZ ? [{ value: 'residual' as const, label: { en: 'residual', zh: '残差' } }] : []),
    ...(report?.sample.labels ?? []).map(({ name }, value) => ({ value, label: verbatim(name) })),
  ]
  const axisNames = Object.fromEntries(range(1, width).map((axis) => [axis - 1, verbatim(symbol + axis)]))
  return [
    {
      type: 'choice',
      id: 'colour',
      label: { en: 'Colour', zh: '着色' },
      value: String(settings.colour),
      options: colours.map(({ value, label }) => ({ id: String(value), label, edit: change({ colour: value }) })),
    },
    width > 3 &&
      settings.axes.map((axis, i) =>
        choice(
          { id: `axis-${i + 1}`, label: { en: `Axis ${i + 1}`, zh: `轴 ${i + 1}` }, value: String(axis) },
          axisNames,
          (chosen) => change({ axes: settings.axes.with(i, Number(chosen)) }),
        ),
      ),
  ]
}

function controls(context: Context): Controls {
  const { settings, change } = context
  const report = reportOf(context)
  const variant = variantOf(settings)
  const open = {
    id: 'open-data',
    label: { en: 'Open z and h…', zh: '打开 z 和 h…' },
    primary: true,
    action: 'open-data',
  }
  const switchView = {
    id: 'last-in-detail',
    label: settings.lastInDetail
      ? { en: 'All checkpoints', zh: '全部检查点' }
      : { en: 'Last in detail', zh: '最后一个的详情' },
    action: change({ lastInDetail: !settings.lastInDetail }),
  }
  const hasCheckpoints = report?.dimension !== null && !!report?.checkpoints
  return {
    key: variant ? undefined : 'align',
    main: [
      buttons(
        open,
        ...(variant ? [] : [{ ...alignButton(context), disabled: !turnOf(report) }]),
        ...(hasCheckpoints ? [switchView] : []),
      ),
      variant !== 'checkpoints' && cloudControls(context, report),
    ],
    more:
      !!settings.report &&
      buttons(
        {
          id: 'example',
          label: { en: 'Back to the example', zh: '回到示例' },
          action: change({ report: null, colour: 'z', axes: [0, 1, 2] }),
        },
        // Pairs that the files give themselves have no lag to change.
        ...(report?.pairs && !report.lag
          ? []
          : [{ id: 'data-lag', label: { en: 'Lag…', zh: '间隔…' }, action: 'data-lag' }]),
      ),
  }
}

export default defineChapter({
  id: 'data',
  order: 9,
  name: { en: 'Your data', zh: '你的数据' },
  settings: settingsSchema,
  variant: variantOf,
  enter: uncover,
  comparing,
  figure,
  controls,
})
