import type { Phrase } from '@shared/base/phrase'
import { readingEntry } from '../../figure/charts/estimates'
import { intervalTex, numberTex } from '../../figure/charts/format'
import { gauge } from '../../figure/charts/gauge'
import { heading, roundUp } from '../../figure/charts/plot'
import { centredIn, inset } from '../../figure/geometry'
import { legend, math, text } from '../../figure/marks'
import { atLeast, columnOf, NARROW, type Panel, rowOf } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import { mapFacts, originFact, rhoFact, seedFact } from '../common/facts'
import { lossTable } from '../common/loss-panel'
import { parameterFilms, untwisting } from '../common/map-controls'
import { type MapStudy, studyMap } from '../common/map-study'
import type { ChapterView } from '../common/views'
import { expansionPanels } from './expansion-panels'
import { lossFinding } from './loss-finding'
import { mapAndRhoControls } from './map-choices'
import { segmentPanels } from './segment-panels'
import type { Settings } from './settings'

const HEIGHT = 186
const shape = atLeast(NARROW, HEIGHT, { maxWidth: 760, maxHeight: 210 })

const definitionPanel = (study: MapStudy): Panel => ({
  id: 'loss',
  name: { en: 'The loss', zh: '损失' },
  shape: { ...shape, maxWidth: undefined, maxHeight: 340 },
  draw(room) {
    const box = centredIn(room, { height: HEIGHT })
    const [x, centred] = [box.x + box.width / 2, { align: 'centre', width: box.width } as const]
    const reading = study.measured && readingEntry(`L=${intervalTex(study.measured.loss)}`)
    return [
      text(
        { en: 'The loss: mean squared length, over all pairs', zh: '损失：全体样本对的长度平方的平均值' },
        [x, box.y + 22],
        {
          ...centred,
          size: sizes.heading,
          bold: true,
        },
      ),
      math("L=\\mathbb E\\,\\lVert h(z')-h(z)\\rVert^2", [x, box.y + 88], { ...centred, size: 42 }),
      reading &&
        legend([{ ...reading, ink: 'ink' }], [x, box.y + 156], {
          ...centred,
          size: 30,
        }),
    ]
  },
  tables: () => [lossTable(study)],
  ...study.sampling,
})

function floorTitle({ assessment }: MapStudy): Phrase {
  return assessment?.whitened === false
    ? {
        en: 'No floor: it needs mean 0 and $\\mathrm{Cov}\\,h=I$',
        zh: '下界不适用：它要求均值为 0、$\\mathrm{Cov}\\,h=I$',
      }
    : { en: 'With mean 0 and $\\mathrm{Cov}\\,h=I$, a floor', zh: '均值为 0、$\\mathrm{Cov}\\,h=I$ 时有下界' }
}

const floorPanel = (study: MapStudy): Panel => ({
  id: 'floor',
  name: { en: 'The floor', zh: '下界' },
  shape,
  draw(room) {
    const box = centredIn(room, { height: HEIGHT })
    const { floor, loss, measured, assessment } = study
    const hasFloor = assessment?.whitened !== false
    const value = `2(1-\\rho)n=${numberTex(floor)}`
    const sign = assessment?.precision === 'exact' ? '\\ge' : '\\gtrsim'
    const words = hasFloor
      ? `$L${sign} ${value}$`
      : { en: `a rotation has $L=${value}$`, zh: `旋转的损失 $L=${value}$` }
    return [
      heading(floorTitle(study), box),
      assessment && text(words, [box.x, box.y + 66], { size: 29, ink: 'accent', width: box.width }),
      gauge(inset(box, { top: 100 }), [0, roundUp(Math.max(0.05, 4 * floor, 1.1 * (loss?.value ?? 0)))], {
        limit: floor,
        forbids: hasFloor ? 'below' : undefined,
        exact: loss?.value,
        measurement: measured?.loss,
      }),
    ]
  },
  tables: () => [lossTable(study)],
  ...study.sampling,
})

export const lossView: ChapterView<Settings> = {
  label: { en: 'The loss', zh: '损失' },

  figure(context) {
    const { scene } = context
    const study = studyMap(context)
    const picture = columnOf([rowOf(segmentPanels(context, study), [], 24), definitionPanel(study)], [3, 1], 12)
    const working = columnOf([...expansionPanels(study, scene.rho), floorPanel(study)], [1, 1, 1, 1, 1.3], 10)
    return {
      finding: () => lossFinding(study, scene.rho),
      panels: rowOf([picture, working], [0.64, 0.36], 44),
      facts: [rhoFact(scene), ...mapFacts(scene), originFact(scene), seedFact(scene)],
      explanation: {
        en: 'The segments are a fixed, typical sample. Each joins a state z to its partner z′, a moment later; ρ says how alike they are. The map h carries both ends, and the loss L is the mean squared length of the new segments. Once each of the n coordinates of h has variance 1, a small loss means high correlations. Drag the ring to move the marked pair.',
        zh: '图中线段是一组固定的典型样本，每条连接一个状态 z 和片刻之后的 z′；ρ 表示两者有多相似。映射 h 把两端都送过去，损失 L 就是新线段长度平方的平均值。只要 h 的 n 个坐标方差都是 1，损失小就意味着相关系数高。拖动圆环可以移动标出的样本对。',
      },
      films: [untwisting(scene, 5), ...parameterFilms(scene)].filter((film) => !!film),
    }
  },

  controls: ({ scene }) => mapAndRhoControls(scene, { sampled: true }),
}
