import type { RotationSpec } from '@shared/maps/rotation'
import { bearingOf, directionAt } from '@shared/math/rotation-forms'
import type { Controls } from '../../figure/chapter'
import { buttons, type ControlList } from '../../figure/controls'
import { pointsControl, rhoControl, samplingControls, settingToggle, speedControl } from '../common/controls'
import { dimensionSwitch, keyOfMap, mapMenu, mapSettings, untwistButtons } from '../common/map-controls'
import type { Context } from './settings'
import { shapeChoice } from './space'
import { alignBack, showMap, toRandomQ } from './turning'
import { words } from './words'

function axisControls(context: Context, map: RotationSpec): ControlList {
  const bearing = bearingOf(map.axis)
  return (
    [
      ['longitude', 180],
      ['latitude', 90],
    ] as const
  ).map(([id, max]) => ({
    type: 'number',
    id,
    label: words[id],
    value: bearing[id],
    min: -max,
    max,
    decimals: 0,
    unit: '°',
    set: (value) => showMap(context)({ ...map, axis: directionAt({ ...bearing, [id]: value }) }),
  }))
}

/** During a quiz no control names the map, or differs from one map to another. */
const quizControls = (context: Context): Controls => ({
  key: 'coloured',
  main: [
    rhoControl(context.scene),
    settingToggle(context, 'coloured', words.coloured),
    buttons({ id: 'answer', label: words.answer, action: context.change({ quiz: false, coloured: true }) }),
  ],
  more: [
    pointsControl(context.scene),
    speedControl(context.scene),
    settingToggle(context, 'quiz', words.quiz),
    samplingControls(context.scene),
  ],
})

export function controls(context: Context): Controls {
  const { scene, settings, change } = context
  if (settings.quiz) return quizControls(context)
  const { map } = scene
  const choose = showMap(context)
  const [firstSetting, ...otherSettings] = mapSettings(scene, choose)

  return {
    key: ['map', 'h', 'loss'].some(context.shows) ? keyOfMap(scene) : 'rho',
    main: [
      rhoControl(scene),
      mapMenu(scene, choose),
      firstSetting,
      buttons(
        ...(map.kind === 'rotation'
          ? [{ id: 'random', label: words.randomQ, key: 'KeyQ', action: toRandomQ(context, map) }]
          : []),
        ...untwistButtons(scene, choose),
        alignBack(context),
      ),
    ],
    more: [
      otherSettings,
      map.kind === 'rotation' && {
        type: 'toggle',
        id: 'mirror',
        label: words.mirror,
        value: map.mirror,
        set: (mirror) => choose({ ...map, mirror }),
      },
      settingToggle(context, 'coloured', words.coloured),
      shapeChoice(context),
      dimensionSwitch(scene, choose),
      pointsControl(scene),
      speedControl(scene),
      settingToggle(context, 'showTriangle', words.triangle),
      {
        type: 'toggle',
        id: 'marked',
        label: words.marked,
        value: settings.marked !== null,
        set: (on) => change({ marked: on ? 0 : null }),
      },
      map.kind === 'rotation' && map.dimension === 3 && axisControls(context, map),
      settingToggle(context, 'quiz', words.quiz),
      samplingControls(scene),
    ],
  }
}
