// The parts of the engine that the banner and the recorder are handed. Their bundle has no copy of them.

export * from '../act/aim.js';
export * from '../act/focus.js';
export * from '../act/held.js';
export * from '../act/popups.js';
export * from '../act/press.js';
export * from '../act/typing.js';
export * from './handles.js';
export * from '../capture/capture.js';
export * from '../capture/elements.js';
export * from '../data/selectors.js';
export * from '../dom/changes.js';
export * from '../dom/colour.js';
export * from '../dom/layers.js';
export * from '../dom/look.js';
export * from '../dom/sight.js';
export * from '../dom/tree.js';
export * from '../dom/words.js';
export * from '../model/choices.js';
export * from '../model/visible-parts.js';
export * from '../model/fields.js';
export * from '../model/kinds.js';
export * from '../model/names.js';
export * from '../model/secrets.js';
export * from '../model/states.js';
export * from '../model/text.js';
export * from '../widgets/marks.js';
