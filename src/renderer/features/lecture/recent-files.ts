import { shallowRef } from 'vue'
import type { RecentFile } from '@shared/document/saved-state'
import { host } from '../../host'

export const recentFiles = shallowRef<RecentFile[]>([])

export async function listRecentFiles(): Promise<void> {
  if (host.offers('recentFiles')) recentFiles.value = await host.call('recentFiles', undefined)
}
