import { isTie } from '@shared/maps/assessment'
import { tieFinding } from '../common/findings'

const GAUSSIAN = 2
/** Within these shapes R² is above 0.999, and the bend is too slight to see. */
const NEARLY_GAUSSIAN = { min: 1.8, max: 2.2 }
/** Under this shape R² is below about 0.9. */
const HEAVY_TAILED = 0.75

const optimalMap = { en: 'The optimal $h_1$ against $z_1$', zh: '最优的 $h_1$ 随 $z_1$ 的变化' }

const cases = {
  gaussian: {
    headline: { en: 'In a Gaussian world, the best map is a straight line', zh: '在高斯世界里，最优映射是一条直线' },
    tableHeading: { en: 'The guarantee holds: $h=z$ is optimal', zh: '保证成立：$h=z$ 就是最优' },
  },
  nearlyGaussian: {
    headline: {
      en: 'In a nearly Gaussian world, the best map barely bends',
      zh: '在接近高斯的世界里，最优映射几乎不弯',
    },
    tableHeading: { en: '$h=z$ is all but optimal', zh: '$h=z$ 几乎就是最优' },
  },
  bends: {
    headline: { en: 'In a non-Gaussian world, the best map bends', zh: '在非高斯的世界里，最优映射是弯的' },
    tableHeading: { en: 'The guarantee goes; recovery can stay good', zh: '保证没有了，恢复效果仍可能不错' },
  },
  heavyTailed: {
    headline: { en: 'In a heavy-tailed world, the best map bends sharply', zh: '在重尾的世界里，最优映射弯得很厉害' },
    tableHeading: { en: 'The guarantee goes, and recovery suffers', zh: '保证没有了，恢复效果也变差' },
  },
}

function caseOf(shape: number): keyof typeof cases {
  if (shape === GAUSSIAN) return 'gaussian'
  if (shape >= NEARLY_GAUSSIAN.min && shape <= NEARLY_GAUSSIAN.max) return 'nearlyGaussian'
  return shape < HEAVY_TAILED ? 'heavyTailed' : 'bends'
}

/** What the world's shape means for the best map. `optimumWins` is whether it beats h = z by enough to be marked. */
export function assessWorld(shape: number, rho: number) {
  if (isTie(rho))
    return {
      finding: tieFinding(rho),
      curveHeading: { en: 'One of the maps that tie', zh: '并列的映射之一' },
      tableHeading: { en: 'The two maps have the same loss', zh: '两个映射的损失相同' },
      optimumWins: false,
    }
  const id = caseOf(shape)
  const { headline, tableHeading } = cases[id]
  const optimumWins = id === 'bends' || id === 'heavyTailed'
  return { finding: { id, headline }, curveHeading: optimalMap, tableHeading, optimumWins }
}
