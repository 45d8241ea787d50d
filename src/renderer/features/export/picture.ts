import { type PictureOptions, sceneToPng } from '../../draw/png'
import { FULL_HD } from '../../figure/framing'
import { host } from '../../host'
import { useNotices } from '../common/notices'
import { usePreferences } from '../common/preferences'
import { words } from '../common/words'
import { useFigure } from '../explore/figure-store'
import { useScene } from '../explore/scene-store'
import { sceneFileName } from './names'

/** The size, ground and language that the user has chosen for pictures. An `opaque` format has a ground. */
export function pictureOptions(opaque = false): PictureOptions {
  const {
    pictureSize,
    pictureWidth,
    pictureHeight,
    pictureGround: ground,
    pictureInk,
    theme,
    language,
  } = usePreferences()
  const size = {
    window: useFigure().shown?.size ?? FULL_HD,
    '1080p': FULL_HD,
    '4K': { width: 3840, height: 2160 },
    '4:3': { width: 1600, height: 1200 },
    square: { width: 1440, height: 1440 },
    custom: { width: pictureWidth, height: pictureHeight },
  }[pictureSize]
  const transparent = ground === 'transparent' && !opaque
  // Dark ink is that of the light theme.
  const inked = ({ theme, dark: 'light', light: 'dark' } as const)[transparent ? pictureInk : 'theme']
  return { ...size, language, transparent, theme: ground === 'light' || ground === 'dark' ? ground : inked }
}

export async function savePicture(): Promise<void> {
  const notices = useNotices()
  const { scene } = useScene()
  await notices.runTask(words.drawing, async ({ signal }) => {
    const options = pictureOptions()
    const bytes = await sceneToPng(scene, options, signal)
    const name = await host.call('saveFile', { name: `${sceneFileName(scene, options.language)}.png`, bytes })
    if (name) notices.showMessage(words.saved(name))
  })
}

export async function copyPicture(): Promise<void> {
  const notices = useNotices()
  await notices.runTask(words.drawing, async ({ signal }) => {
    const picture = sceneToPng(useScene().scene, pictureOptions(), signal).then(
      (bytes) => new Blob([bytes], { type: 'image/png' }),
    )
    // Safari allows the write only within the click or the key press, so it cannot wait for the picture.
    await Promise.all([picture, navigator.clipboard.write([new ClipboardItem({ 'image/png': picture })])])
    notices.showMessage(words.copied)
  })
}
