import { serve } from '../../draw/worker-pool'
import { encode, toDataUrl } from './encode'

serve(async (pixels: ImageData) => toDataUrl(await encode(pixels)))
