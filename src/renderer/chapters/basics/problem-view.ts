import { readout } from '@shared/base/readout'
import { SIMPLE_ARM } from '@shared/engine/jobs/learning/arm-encoding'
import { choice } from '../../figure/controls'
import { columnOf, rowOf } from '../../figure/panel'
import { rhoControl, seedControl } from '../common/controls'
import { seedFact } from '../common/facts'
import type { ChapterView } from '../common/views'
import { demandPanels } from './demand-panels'
import { encoderNames, studyEncoder } from './encoders'
import { problemFinding } from './problem-finding'
import type { Settings } from './settings'
import { worldPanels } from './world-panels'

const UNIT_DEGREES = Math.round((180 * SIMPLE_ARM.spread) / Math.PI)
const USING_ENCODER = ['h', 'close', 'gaussian', 'plan']

export const problemView: ChapterView<Settings> = {
  label: { en: 'The problem', zh: '问题' },

  figure(context) {
    const { scene, settings } = context
    const study = studyEncoder(context)
    const showsEncoder = USING_ENCODER.some((id) => context.shows(id))
    const isConstructed = settings.encoder === 'scrambled' || settings.encoder === 'rotation'
    return {
      finding: () => problemFinding(settings, study),
      panels: columnOf(
        [rowOf(worldPanels(context, study), [], 24), rowOf(demandPanels(context, study), [], 44)],
        [1.3, 1],
        28,
      ),
      facts: [
        { en: `angles in units of ${UNIT_DEGREES}°`, zh: `角度以 ${UNIT_DEGREES}° 为单位` },
        showsEncoder && isConstructed && { en: '$h$ is made from $z$ by a formula', zh: '$h$ 由 $z$ 按公式构造' },
        context.shows('close') && {
          en: `a pair is two moments, with correlation ${readout(scene.rho)}`,
          zh: `一对图片是两个时刻，相关系数 ${readout(scene.rho)}`,
        },
        seedFact(scene),
      ],
      explanation: {
        en: 'The arm’s two angles z are hidden; a learner gets only pictures x, in pairs taken a moment apart. An encoder turns each picture into two numbers h. LeJEPA asks that a pair lands close together, and that all the h together form a standard Gaussian. If h is a rotation of z, it is a world model: a straight line in h is the arm’s shortest motion. Drag a ring to pose the arm.',
        zh: '机械臂的两个角度 z 是隐藏的；学习者只得到图片 x，每对图片相隔片刻。编码器把每张图片变成两个数 h。LeJEPA 要求一对图片落得近，并要求全体 h 构成标准高斯分布。如果 h 是 z 的旋转，它就是一个世界模型：h 中的直线就是机械臂的最短运动。拖动圆环可以摆姿势。',
      },
      keep: showsEncoder && settings.encoder === 'trained' ? study.chosen().keep : undefined,
    }
  },

  controls: ({ scene, settings, change }) => ({
    key: 'encoder',
    main: [
      choice(
        { id: 'encoder', label: { en: 'Encoder', zh: '编码器' }, layout: 'list', value: settings.encoder },
        encoderNames,
        (encoder) => change({ encoder }),
      ),
    ],
    more: [rhoControl(scene), seedControl(scene)],
  }),
}
