import { lazy } from '@shared/base/memoize'
import { mapEquation } from '@shared/document/map-spec'
import { type Fit, fitJob } from '@shared/engine/jobs/cloud'
import { identity, type Matrix3, product } from '@shared/math/matrix'
import { partialInverse } from '@shared/math/orthogonal'
import { belowCloudHeading, cloudNames, cloudShape } from '../../figure/charts/cloud'
import { backdrop, type Carry, carryBy, cloudHeading, lattice, triad, unchanged } from '../../figure/charts/landmarks'
import { shapeLayers } from '../../figure/charts/shapes'
import { streamClouds } from '../../figure/charts/stream'
import { pickDot, ringDot } from '../../figure/charts/twins'
import { cameraGrip, viewOf } from '../../figure/charts/view'
import { bottom, type Box } from '../../figure/geometry'
import {
  circle,
  type Dots,
  type Glide,
  type Grip,
  type Marks,
  type Paint,
  text,
  type View,
  type Words,
} from '../../figure/marks'
import type { Panel } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import type { MapStudy } from '../common/map-study'
import type { Context } from './settings'
import { triangleMarks } from './triangle'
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

/** The Q that is fitted to the two clouds, once Align back has been pressed. */
export function askFit({ scene, settings, ask }: Context, { map: { dimension } }: MapStudy): Fit | undefined {
  const { seed, rho, points, map } = scene
  return settings.aligned > 0
    ? ask(fitJob, { seed, rho, points, dimension, step: settings.fitStep, map }).value
    : undefined
}

export const undoingFit = ({ settings }: Context, fit: Fit | undefined): Matrix3 =>
  fit ? partialInverse(fit.q, settings.aligned) : identity

const quizHeading = (name: string | null): Words =>
  name ? { en: `Cloud ${name}: $h(z)$`, zh: `点云 ${name}：$h(z)$` } : '$h(z)$'

/** What differs between the two clouds. */
interface Side {
  heading: Words
  dots?: Dots
  carry: Carry
  axisName(axis: number): string
  /** The orthogonal matrix that leads from z to this cloud, if there is one, so that its triangle can be dragged. */
  fromZ?: Matrix3
  turnsQ?: boolean
}

function cloud(context: Context, study: MapStudy, id: 'z' | 'h', box: Box, side: Side): Marks {
  const { scene, settings, live, change } = context
  const { heading, dots, carry, axisName, fromZ, turnsQ = false } = side
  const view = viewOf(belowCloudHeading(box), scene.camera, study.map.dimension)
  const grip: Grip = {
    ...cameraGrip(id, view),
    pick: (at) => dots && pickDot(view, dots, at),
    press: (picked) => change(({ marked }) => ({ marked: picked === marked ? null : (picked ?? null) })),
    ...(turnsQ && { drag: dragQ(context, view), cursor: 'grab', label: words.turnGrip }),
  }
  const triangle = settings.showTriangle && !study.failed
  const landmarks = !settings.quiz && !triangle && !study.failed
  const shape = landmarks && settings.shape !== 'auto' && shapeLayers(settings.shape, view, carry)
  return [
    cloudHeading(heading, view),
    backdrop(view),
    dots && { type: 'cloud', view, layers: [dots, ...(shape || [])] },
    // The twist leaves every axis where it was, so a nonlinear map gets the lattice; uncoloured, it gets nothing.
    landmarks &&
      !shape &&
      (study.map.matrix ? triad(view, axisName, carry) : settings.coloured && lattice(view, carry)),
    dots && ringDot(view, dots, live?.hover?.picked ?? settings.marked ?? undefined),
    grip,
    triangle && triangleMarks(context, id, view, carry, fromZ),
    dragHint(context, grip, view, turnsQ),
  ]
}

/** The panels of z and of h(z). */
export function cloudPanels(context: Context, study: MapStudy): [Panel, Panel] {
  const { scene, settings, shows } = context
  const { dimension } = study.map
  const frames = lazy(() => streamClouds(context, dimension, shows('h') ? scene.map : undefined))
  const painted = (z: Glide): Paint => (settings.coloured ? { by: 'direction', of: z } : { by: 'ink', ink: 'outline' })

  function zSide(): Side {
    const z = frames()?.z
    const dots = z && { positions: z, paint: painted(z) }
    return {
      heading: `$z\\sim\\mathcal N(0,I_${dimension})$`,
      dots,
      carry: unchanged,
      axisName: (i) => `e_${i}`,
      fromZ: identity,
    }
  }

  function hSide(): Side {
    const [fit, clouds] = [askFit(context, study), frames()]
    const undo = undoingFit(context, fit)
    const turnsQ = scene.map.kind === 'rotation' && !settings.quiz
    const dots =
      clouds && !study.failed
        ? { positions: clouds.h, paint: painted(clouds.z), matrix: product(undo, clouds.matrix ?? identity) }
        : undefined
    return {
      heading: settings.quiz
        ? quizHeading(settings.quizName)
        : fit
          ? '$\\hat Q^\\top h(z)$'
          : `$${mapEquation(scene.map)}$`,
      dots,
      carry: carryBy(study.map, undo),
      axisName: (i) =>
        fit ? `\\hat e_${i}` : study.assessment?.orthogonal && scene.map.kind !== 'matrix' ? `Qe_${i}` : `Ae_${i}`,
      fromZ: turnsQ ? dots?.matrix : undefined,
      turnsQ,
    }
  }

  const panel = (id: 'z' | 'h', side: () => Side): Panel => ({
    id,
    name: cloudNames[id],
    shape: cloudShape,
    draw: (box) => cloud(context, study, id, box, side()),
  })
  return [panel('z', zSide), panel('h', hSide)]
}
