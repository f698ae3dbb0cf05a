/** Sites are served with these. A header binds Workers too, and each violation is a console error, which fails a test. */
export const STRICT_HEADERS = { 'Content-Security-Policy': "default-src 'self'" };

/** The little more that docs/embedding.md gives for SVG shapes. */
export const SVG_HEADERS = { 'Content-Security-Policy': "default-src 'self'; img-src 'self' blob: data:" };
