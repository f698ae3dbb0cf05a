import type { Params } from './params.ts';

/** Whether these changes let go of a followed marker. The camera should then stay where it is. */
export function stopsFollowing(params: Params, changes: Partial<Params>): boolean {
  return isFollowing(params) && !isFollowing({ ...params, ...changes });
}

export function isFollowing({ follow, selected }: Params): boolean {
  return follow && selected >= 0;
}
