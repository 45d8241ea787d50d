import { type PictureOptions, sceneToPng } from '../export/png'
import { host } from '../host'
import { useFigure } from '../stores/figure'
import { useNotices } from '../stores/notices'
import { usePreferences } from '../stores/preferences'
import { useScene } from '../stores/scene'
import { words } from '../words'

/** The size, ground and language that the user has chosen for pictures. */
export function pictureOptions(): PictureOptions {
  const { pictureSize, pictureWidth, pictureHeight, pictureGround: ground, theme, language } = usePreferences()
  const fullHd = { width: 1920, height: 1080 }
  const size = {
    window: useFigure().shown?.size ?? fullHd,
    '1080p': fullHd,
    '4K': { width: 3840, height: 2160 },
    custom: { width: pictureWidth, height: pictureHeight },
  }[pictureSize]
  return {
    ...size,
    language,
    theme: ground === 'light' || ground === 'dark' ? ground : theme,
    transparent: ground === 'transparent',
  }
}

export async function savePicture(): Promise<void> {
  const notices = useNotices()
  const { scene } = useScene()
  await notices.perform(words.drawing, async ({ signal }) => {
    const bytes = await sceneToPng(scene, pictureOptions(), signal)
    const name = await host.call('saveFile', { name: `mehler-lab-${scene.chapter}.png`, bytes })
    if (name) notices.tell(words.saved(name))
  })
}

export async function copyPicture(): Promise<void> {
  const notices = useNotices()
  await notices.perform(words.drawing, async ({ signal }) => {
    const bytes = await sceneToPng(useScene().scene, pictureOptions(), signal)
    await navigator.clipboard.write([new ClipboardItem({ 'image/png': new Blob([bytes], { type: 'image/png' }) })])
    notices.tell(words.copied)
  })
}
