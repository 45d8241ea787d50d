import { mapFamily } from '@shared/document/map-spec'
import { type Scene, set, together } from '@shared/document/scene'
import type { Controls } from '../../figure/chapter'
import { type Button, buttons } from '../../figure/controls'
import { rhoControl, samplingControls } from '../common/controls'
import { dimensionSwitch, keyOfMap, mapMenu, mapSettings, untwistButtons } from '../common/map-controls'
import { setOwnMapAside } from '../common/own-maps'

/** The spiral is the example here, since segments are easiest to read in the plane. */
const toSpiral: Button = {
  id: 'spiral',
  label: { en: 'Try the spiral', zh: '试试螺旋' },
  action: together(setOwnMapAside, set({ map: { kind: 'spiral', a: 1.5 } })),
}

/** The controls of a figure that is about the scene's map and ρ. */
export function mapAndRhoControls(scene: Scene, { sampled = false } = {}): Controls {
  const [first, ...others] = mapSettings(scene)
  const example = buttons(...(mapFamily(scene.map) ? untwistButtons(scene) : [toSpiral]))
  return {
    key: keyOfMap(scene),
    main: [mapMenu(scene), first, rhoControl(scene), example],
    more: [others, dimensionSwitch(scene), sampled && samplingControls(scene)],
  }
}
