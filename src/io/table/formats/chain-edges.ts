/**
 * Joins edges, given as pairs of vertices in any order, into lines that end where there is no way on or more than one.
 * A loop repeats its first vertex.
 */
export function chainEdges(ends: readonly number[]): { chains: number[][]; hasForks: boolean } {
  // End `e` belongs to edge `e >> 1`, whose other end is `e ^ 1`.
  const endsAt = new Map<number, number[]>();
  const isUsed = new Uint8Array(ends.length / 2);
  let hasForks = false;
  for (let end = 0; end < ends.length; end += 2) {
    const [from, to] = [endsAt.get(ends[end]) ?? [], endsAt.get(ends[end + 1]) ?? []];
    const [fewer, other] = from.length < to.length ? [from, ends[end + 1]] : [to, ends[end]];
    if (ends[end] === ends[end + 1] || fewer.some((known) => ends[known ^ 1] === other)) {
      isUsed[end >> 1] = 1;
      continue;
    }
    from.push(end);
    to.push(end + 1);
    endsAt.set(ends[end], from).set(ends[end + 1], to);
    hasForks ||= from.length > 2 || to.length > 2;
  }

  /** The ends that are reached by going on from this one. */
  const follow = (start: number): number[] => {
    const reached: number[] = [];
    for (let end = start; ; ) {
      const here = endsAt.get(ends[end]) ?? [];
      const next = here[0] === end ? here[1] : here[0];
      if (here.length !== 2 || isUsed[next >> 1]) return reached;
      isUsed[next >> 1] = 1;
      end = next ^ 1;
      reached.push(end);
    }
  };

  const chains: number[][] = [];
  for (let end = 0; end < ends.length; end += 2) {
    if (isUsed[end >> 1]) continue;
    isUsed[end >> 1] = 1;
    const [ahead, behind] = [follow(end + 1), follow(end)];
    const isOneWay = ahead.every((reached) => reached & 1) && behind.every((reached) => !(reached & 1));
    const chain = [...behind.reverse(), end, end + 1, ...ahead].map((reached) => ends[reached]);
    // Where the edges do not agree on a direction, the order of the vertices gives one.
    chains.push(isOneWay || chain[0] <= chain[chain.length - 1] ? chain : chain.reverse());
  }
  return { chains, hasForks };
}
