import { countOf } from '../../model/count-of.ts';
import { button, element } from '../../panel/dom.ts';
import { attempt } from '../messages.ts';
import type { FileActions } from '../open/accept-files.ts';
import { downloadShown } from '../saved/downloads.ts';
import type { Keepers } from '../saved/keepers.ts';
import { clearTracks } from '../work/actions.ts';
import { tracksIn } from '../work/tracks.ts';
import type { Workspace } from '../work/workspace.ts';
import './bar.css';

/** The line above the tracks scene. It invites the user's own file, and then says what is open. */
export function createTracksBar(workspace: Workspace, keepers: Keepers, actions: FileActions): HTMLElement {
  const action = (label: string, hint: string, act: () => unknown): HTMLButtonElement =>
    Object.assign(
      button(label, () => attempt('file', act)),
      { title: hint },
    );
  const save = (): unknown => downloadShown(workspace, keepers);
  const open = action('Open tracks', 'One file, or many that make one set', actions.pickFile);
  open.className = 'primary';
  const columns = action('Columns', 'See how the file was read, and change that', () =>
    actions.showPreview('tracks'),
  );
  const ride = action('Ride it', 'Open this line as a path', () => actions.switchReading('tracks'));
  const saveButton = action('Save file', 'The tracks with their settings, to open anywhere', save);
  const close = action('Close', 'Back to the sample. They stay in My work', async () => {
    await clearTracks(workspace);
    open.focus();
  });
  close.ariaLabel = 'Close these tracks';
  const [title, text] = [element('strong'), element('span')];
  const bar = element(
    'section',
    { id: 'tracks-file', ariaLabel: 'Your tracks' },
    element('p', {}, title, ' ', text),
    element('div', {}, open, columns, ride, saveButton, close),
  );

  const refresh = (): void => {
    const data = tracksIn(workspace.work);
    const set = data && keepers.tracks.describe(data);
    const count = data ? data.starts.length - 1 : 0;
    const name = set?.name ?? 'Drop in your own tracks.';
    const about = data
      ? `${countOf(count, 'track')}, ${countOf(data.times.length, 'sample')}`
      : 'CSV, GPX, GeoJSON, KML, Parquet and more. Nothing leaves your browser.';
    if (title.textContent !== name) title.textContent = name;
    if (text.textContent !== about) text.textContent = about;
    bar.classList.toggle('invites', !data);
    open.hidden = Boolean(data);
    columns.hidden = !set?.source;
    ride.hidden = !(set?.source?.files.length === 1 && count === 1);
    saveButton.hidden = !data;
    close.hidden = !data;
  };
  workspace.on('change', refresh);
  keepers.tracks.on('stored', refresh);
  refresh();
  return bar;
}
