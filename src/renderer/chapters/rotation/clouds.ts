import { mapTex } from '@shared/document/map-spec'
import { fitJob } from '@shared/engine/jobs/cloud'
import { identity, product } from '@shared/math/matrix'
import { undoing } from '@shared/math/orthogonal'
import { backdrop, carryBy, cloudHeading, lattice, triad, unchanged } from '../../figure/charts/landmarks'
import { streamClouds } from '../../figure/charts/stream'
import { pickDot, twinMarks } from '../../figure/charts/twins'
import { cameraGrip, viewOf } from '../../figure/charts/view'
import { bottom, type Box, columns, inset } from '../../figure/geometry'
import { circle, type Dots, type Grip, type Marks, type Paint, text, type View } from '../../figure/marks'
import { sizes } from '../../figure/theme'
import type { MapStudy } from '../common/map-study'
import { between } from './map-panel'
import type { Context } from './settings'
import { triangleMarks, triangleTable, verticesOf } from './triangle'
import { dragQ } from './turning'
import { words } from './words'

/** Says what a drag will do. Turning Q gets a ring in the accent colour, which the camera never has. */
function dragHint({ live }: Context, grip: Grip, view: View, turnsQ: boolean): Marks {
  if (live?.hover?.grip !== grip.id || !grip.drag) return undefined
  const turning = turnsQ && live.hover.dragging !== 'otherDrag'
  const radius = Math.min(view.box.width, view.box.height) / 2 - 4
  return [
    turning && circle(view.origin, radius, { stroke: 'accent', width: 2.5, dashed: !live.hover.dragging }),
    text(turning ? words.turnHint : words.cameraHint, [view.origin[0], bottom(view.box) - 22], {
      size: sizes.small,
      ink: turning ? 'accent' : 'muted',
      align: 'centre',
      halo: true,
    }),
  ]
}

/** z and h(z) side by side, and what leads from one to the other. */
export function twoClouds(context: Context, box: Box, study: MapStudy): Marks {
  const { scene, settings, ask, live, change } = context
  const { map } = study
  const { dimension } = map
  const [left, middle, right] = columns(inset(box, { top: 46, left: -24, right: -24 }), [1, 300, 1], 0)
  const [zView, hView] = [left, right].map((side) => viewOf(side, scene.camera, dimension))

  const { seed, rho, points } = scene
  const fit =
    settings.aligned > 0
      ? ask(fitJob, { seed, rho, points, dimension, step: settings.fitStep, map: scene.map }).value
      : undefined
  const undo = fit ? undoing(fit.q, settings.aligned) : identity
  const carry = carryBy(map, undo)
  const turnsQ = scene.map.kind === 'rotation'

  const frames = streamClouds(context, dimension, scene.map)
  const paint: Paint | undefined =
    frames && (settings.coloured ? { by: 'direction', of: frames.z } : { by: 'ink', ink: 'outline' })
  const zDots: Dots | undefined = frames && paint && { positions: frames.z, paint }
  const hDots: Dots | undefined = frames &&
    paint && { positions: frames.h, paint, matrix: product(undo, frames.matrix ?? identity) }

  const gripOf = (id: string, view: View, dots?: Dots): Grip => ({
    ...cameraGrip(id, view),
    pick: (at) => dots && pickDot(view, dots, at),
    press: (picked) => change(({ marked }) => ({ marked: picked === marked ? null : (picked ?? null) })),
  })
  const zGrip = gripOf('z', zView, zDots)
  const hGrip = {
    ...gripOf('h', hView, hDots),
    ...(turnsQ && { drag: dragQ(context, hView), cursor: 'grab', label: words.turnGrip }),
  }

  const triangle = settings.showTriangle && !study.failed
  const vertices = verticesOf(context, dimension)
  const arrowY = zView.origin[1] - (triangle ? 90 : 16)
  const hName = settings.quiz ? 'h(z)' : fit ? '\\hat Q^\\top h(z)' : `h(z)=${mapTex(scene.map).short}`
  const axisName = (i: number) => (fit ? `\\hat e_${i}` : turnsQ ? `Qe_${i}` : `Ae_${i}`)
  const landmarks = !settings.quiz && !triangle && !study.failed

  return [
    cloudHeading(`$z\\sim\\mathcal N(0,I_${dimension})$`, zView),
    cloudHeading(`$${hName}$`, hView),
    [zView, hView].map(backdrop),
    zDots && { type: 'cloud', view: zView, layers: [zDots] },
    hDots && !study.failed && { type: 'cloud', view: hView, layers: [hDots] },
    // The twist leaves every axis where it was, so a nonlinear map gets the lattice; uncoloured, it gets nothing.
    landmarks && map.matrix && [triad(zView, (i) => `e_${i}`), triad(hView, axisName, carry)],
    landmarks && !map.matrix && settings.coloured && [lattice(zView), lattice(hView, carry)],
    between(context, middle, arrowY, study, fit),
    zDots &&
      hDots &&
      twinMarks(live?.hover?.picked ?? settings.marked ?? undefined, [
        { view: zView, dots: zDots },
        { view: hView, dots: hDots },
      ]),
    zGrip,
    hGrip,
    triangle && [
      triangleMarks(context, 'z', zView, unchanged, identity),
      triangleMarks(context, 'h', hView, carry, turnsQ ? hDots?.matrix : undefined),
      triangleTable([middle.x + middle.width / 2, arrowY + 92], vertices, carry(vertices)),
    ],
    dragHint(context, zGrip, zView, false),
    dragHint(context, hGrip, hView, turnsQ),
  ]
}
