export const EXPORT_FORMATS = ['png', 'mp4', 'webm', 'glb', 'stl', 'frames'] as const;

export type ExportFormat = (typeof EXPORT_FORMATS)[number];
