import { Data, type DataVersion } from '../model/data.ts';
import { allLayers, type Picture } from '../model/picture.ts';
import { tablesInOrder } from '../model/table.ts';

/** Data as it was when a call was made. Data that is not in the map is used as it is now. */
export type DataVersions = ReadonlyMap<Data, DataVersion>;

const found = new WeakMap<Picture, Data[]>();

/** All the data that a picture's shaders and kernels read. */
export function findData(picture: Picture): Data[] {
  const data =
    found.get(picture) ?? tablesInOrder(allLayers(picture)).filter((table) => table instanceof Data);
  found.set(picture, data);
  return data;
}

export function dataVersions(pictures: readonly Picture[], earlier?: DataVersions): DataVersions {
  return new Map(pictures.flatMap(findData).map((data) => [data, earlier?.get(data) ?? data.version]));
}

/** Whether `others` has the same version of everything in `versions`. */
export function isSameData(versions: DataVersions, others: DataVersions): boolean {
  return [...versions].every(([data, version]) => others.get(data) === version);
}
