import { defineScene, type LoadOverlay, runInSlices, runWhole, type Vector } from '../../index.ts';
import { homeView, tracksCameraRules, tracksRig } from './camera.ts';
import { describeDetails } from './details.ts';
import { isFollowing } from './following.ts';
import { originNear } from './grid.ts';
import { describeGuides } from './guides/index.ts';
import { choosePalette, describeAll, describeSelected } from './layers.ts';
import { buildModel, findSpace } from './model.ts';
import { params } from './params.ts';
import { SAMPLE_OUTLINE } from './sample.ts';
import { nearMiddle } from './space.ts';
import { locate } from './spline.ts';
import { dataTime } from './timing.ts';
import { hasValues } from './values.ts';

export const tracks = defineScene({
  name: 'tracks',
  params,
  /** New data drops what named a part of the old. */
  amend(changes, { data, colourBy, filterBy }) {
    if (changes.data === undefined || changes.data === data) return changes;
    const has = (name: string): boolean => Boolean(changes.data && hasValues(changes.data, name));
    return {
      selected: -1,
      ...(!has(colourBy) && { colourBy: 'track' }),
      ...(!has(filterBy) && { filterBy: '', filter: '' }),
      ...changes,
    };
  },
  cameraRules: {
    ...tracksCameraRules(findSpace),
    // This is asked before `prepare`, and should not have to make the whole sample.
    home: (values) => homeView(findSpace({ ...values, data: values.data ?? SAMPLE_OUTLINE })),
  },
  prepare: (values) => runInSlices(buildModel(values)),
  describe(values) {
    const { selected, duration } = values;
    const model = runWhole(buildModel(values));
    const { motion } = model;
    const { grid } = model.placed;
    const { starts, times } = motion.data;
    const guides = describeGuides(grid, values, motion.data);
    const followed = (time: number): Vector =>
      nearMiddle(grid, locate(motion, selected, dataTime(motion.timing, time, duration)).world);
    const { readers, draws, ...all } = describeAll(model, values);
    const { tables, uniforms, animate } = all;
    const details = { ...guides.details, duration, tracks: describeDetails(model, values) };
    const overlay: LoadOverlay = async () => {
      const { paintOverlay } = await import('./overlay/index.ts');
      return (context, view) => paintOverlay(context, view, details);
    };
    return {
      ...all,
      // The markers' discs go over the guides.
      layers: [
        ...guides.layers,
        { draws, tables, uniforms, animate },
        ...(selected < 0 ? [] : [describeSelected(model, values)]),
      ],
      readers,
      rig: tracksRig(grid, isFollowing(values) ? followed : undefined),
      origin: (camera) => originNear(grid, camera),
      palette: choosePalette(model),
      facts: { markers: starts.length - 1, samples: times.length },
      details: { ...details, overlay },
    };
  },
});
